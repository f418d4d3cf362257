// Playing one level until the player has had enough: the game, its result, and again if they ask.
#ifndef SCREENS_HOSTED_ONE_LEVEL_H
#define SCREENS_HOSTED_ONE_LEVEL_H

#include "screens/app.h"

// Takes over the level. `leave` is the words for where the player came from.
void one_level_open(App *app, Level level, const char *leave, bool has_board);

#endif
