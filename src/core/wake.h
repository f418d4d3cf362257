// Which enemies are awake: those near the player, the nearest first if there are too many.
#ifndef CORE_WAKE_H
#define CORE_WAKE_H

#include "core/world.h"

// Between looks the player covers less than three tiles of the margin round the attack range.
enum { WAKE_EVERY_TICKS = 8 };

void wake_enemies(World *world);

#endif
