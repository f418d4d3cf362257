// The packs and levels in the player's data folder, the examples, and the way into the editor.
#ifndef SCREENS_MY_LEVELS_H
#define SCREENS_MY_LEVELS_H

#include "screens/app.h"

void my_levels_open(App *app);

#endif
