// The dash: four tiles sideways, level, then a moment's hang. Once between landings.
#ifndef CORE_DASH_H
#define CORE_DASH_H

#include "core/player.h"

bool dash_step(World *world, Buttons held, Buttons pressed); // a StanceStep

// Whether a press would dash at once.
static inline bool dash_is_ready(const World *world)
{
    const Player *player = &world->player;
    return world->progress.abilities & ABILITY_DASH && !player->dash_spent &&
           player->dash_wait_ticks == 0;
}

// Whether she moved at a dash's speed in the last step.
static inline bool dash_is_striking(const Player *player)
{
    return player->stance == STANCE_DASHING && player->stance_ticks <= DASH_MOVE_TICKS;
}

#endif
