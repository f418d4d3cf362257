// Plays one level and shows its result, for as long as the player wants to try again.
#ifndef SCREENS_SINGLE_H
#define SCREENS_SINGLE_H

#include "screens/app.h"

// `leave` names the screen that it goes back to. Both must outlast it.
void single_open(App *app, Stage *stage, const char *leave);

#endif
