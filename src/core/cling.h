// Claws: a wall holds her for a moment, she slides down it, and a jump goes away from it. None of
// it needs a key to stay down.
#ifndef CORE_CLING_H
#define CORE_CLING_H

#include "core/player.h"

bool cling_step(World *world, Buttons held, Buttons pressed); // a StanceStep

// The buttons, with the direction that a wall jump gives her.
Buttons cling_steer(Player *player, Buttons held);

// After she has moved: takes hold of a wall that has stopped her in the air.
void cling_catch_wall(World *world, Buttons held);

#endif
