// The level that the nav graph is learned on: the real one with nothing in it that moves. Enemies,
// and pick-ups that change no movement, are gone, and a lift's whole track is a platform.
//
// A gate is a solid tile that play can remove. There are two copies: one with the gates as some
// world has them, and one with none, in which an enemy's patrol is a platform too.
#ifndef SOLVE_NAV_LEVEL_H
#define SOLVE_NAV_LEVEL_H

#include "core/mover.h"
#include "core/outlook.h"
#include "core/posts.h"
#include "solve/footholds.h"

// Set `real` and `effort`, and zero the rest. It must not be moved once work has begun.
typedef struct {
    const Level *real;
    Effort *effort;
    Level shut, open;
    Footholds footholds;
    Spots gates, goals, coins, items, checkpoints; // in reading order

    bool *has_goal; // by column

    Posts no_posts;
    Movers no_movers;
    int rows_done;
} NavLevel;

bool nav_level_work(NavLevel *level);
void nav_level_free(NavLevel *level);

// Makes the gates of `shut` as they are in the world. Returns whether any changed.
bool nav_level_match(NavLevel *level, const World *world);

// Equal for worlds that have the same gates open, items taken, and coins that are needed.
uint64_t nav_level_progress(const NavLevel *level, const World *world);

#endif
