// What the buttons do to the player.
#ifndef CORE_PLAYER_H
#define CORE_PLAYER_H

#include "core/world.h"

// Runs, jumps and moves for one tick. `pressed` are the buttons that have just gone down.
void player_move(World *world, Buttons held, Buttons pressed);

// Throws the player upward. If `is_jump`, letting go of jump cuts the rise short.
void player_launch(Player *player, float speed, bool is_jump);

#endif
