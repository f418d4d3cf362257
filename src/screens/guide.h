// Asks the solver for the way on from the player's checkpoint, and shows it.
#ifndef SCREENS_GUIDE_H
#define SCREENS_GUIDE_H

#include "screens/app.h"

// The world's level and journal must outlast the screen.
void guide_open(App *app, const World *world);

#endif
