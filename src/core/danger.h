// What can kill the player, and what the player can stomp.
#ifndef CORE_DANGER_H
#define CORE_DANGER_H

#include "core/world.h"

// Defeats whatever the falling player has landed on, and bounces. `before` is a tick ago.
void danger_stomp(World *world, const Body *before, Buttons held);

bool danger_hurts_player(const World *world);

// Whether `careful` must stop a player who is heading `way` (-1 or 1) along the ground.
bool danger_lies_ahead(const World *world, int way);

#endif
