// What the buttons do to the player. On foot is here; each other stance has a file of its own.
#ifndef CORE_PLAYER_H
#define CORE_PLAYER_H

#include "core/body.h"

// Moves her for one tick. `pressed` are the buttons that have just gone down.
void player_move(World *world, Buttons held, Buttons pressed);

// Throws the player upward, on foot. If `is_jump`, letting go of jump cuts the rise short.
void player_launch(Player *player, float speed, bool is_jump);

// Whether she can stay about where she is.
static inline bool player_is_supported(const Player *player)
{
    return body_grounded(&player->body) ||
           (player->stance != STANCE_ON_FOOT && player->stance != STANCE_DASHING);
}

// The rest is for the stances.

// Each takes the tick and returns true, or leaves it to the next and in the end to running.
typedef bool StanceStep(World *world, Buttons held, Buttons pressed);

static inline float approach(float value, float goal, float most)
{
    if (value < goal)
        return value + most < goal ? value + most : goal;
    return value - most > goal ? value - most : goal;
}

void player_set_stance(Player *player, Stance stance);

// Changes her speed toward a run that way, as far as the ground's grip allows.
void player_run(Player *player, Buttons held);

// body_move, and all that follows from what she hits. Returns HIT_ flags.
unsigned player_travel(World *world, unsigned how);

#endif
