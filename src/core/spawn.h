// Where a level with a `spawn` line and no start tile begins.
#ifndef CORE_SPAWN_H
#define CORE_SPAWN_H

#include "core/level.h"

// A safe floor that is not sealed off from the goal: the lowest in the leftmost columns, or the
// leftmost in the lowest row. If that is at a portal, the floor farthest from one.
// False if there is none, or memory runs out.
bool spawn_find(const Level *level, Spot *start);

#endif
