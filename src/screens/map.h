// The level map: every world and level, with times, medals and coins.
#ifndef SCREENS_MAP_H
#define SCREENS_MAP_H

#include "screens/app.h"

// With `plays_at_once`, it goes straight on into the next level.
void map_open(App *app, bool plays_at_once);

#endif
