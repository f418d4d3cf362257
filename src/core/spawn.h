// Where a level with `spawn: left` and no start tile begins.
#ifndef CORE_SPAWN_H
#define CORE_SPAWN_H

#include "core/level.h"

// The lowest safe floor in the leftmost columns that is not sealed off from the goal; or, if that
// is at the goal, the floor farthest from it.
// False if there is none, or memory runs out.
bool spawn_find_left(const Level *level, Spot *start);

#endif
