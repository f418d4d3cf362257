// The level map: a path through each world, or a table of times.
#ifndef SCREENS_MAP_H
#define SCREENS_MAP_H

#include "screens/app.h"

// The campaign must outlast it. With `plays_at_once`, it goes straight on into the next level.
bool map_open(App *app, Campaign *campaign, bool plays_at_once);

#endif
