// The level that the nav graph is learned on: the real one with nothing in it that moves. Enemies,
// and pick-ups that change no movement, are gone, and a lift's whole track is a platform.
// A gate is a solid tile that play can remove: a door, a cracked block or a crumbling block.
#ifndef SOLVE_NAV_LEVEL_H
#define SOLVE_NAV_LEVEL_H

#include "core/mover.h"
#include "core/outlook.h"
#include "solve/effort.h"

// A foothold is a cell where a lift, or an enemy to bounce on, may ever be.
enum { FOOTHOLD_LIFT = 1 << 0, FOOTHOLD_ENEMY = 1 << 1 };

// Set `real` and `effort`, and zero the rest. It must not be moved once work has begun.
typedef struct {
    const Level *real;
    Effort *effort;
    Level shut; // with the gates as they were when the graph was last entered
    Level open; // with no gates, and a platform along each enemy's patrol
    // In reading order. Of a row or a stack of switches, only the first is listed.
    Spots gates, goals, coins, items, checkpoints, switches, bosses;
    bool *has_goal, *has_gate; // by column
    uint8_t *footholds;        // by cell
    bool enemies_may_roam;     // one that can be stomped may be anywhere, not only at a foothold

    int tracks_done, posts_done, rows_done;
} NavLevel;

bool nav_level_work(NavLevel *level);
void nav_level_free(NavLevel *level);

// The place of a spot in a list that is in reading order; -1 if it is not there.
int spots_index(const Spots *spots, Spot at);

// A hash of the gates opened, the items taken, and the coins taken if the goal needs them.
uint64_t nav_level_progress(const NavLevel *level, const World *world);

// Something that a checkpoint keeps, named by a tile of the level. For a switch it is whether the
// blocks are swapped; for an item that grows back, how many are held; for the start, the abilities;
// and for any other tile, whether it has been taken, opened or defeated.
typedef struct {
    Spot at;
    int value;
} Fact;

int fact_value(const World *world, Spot at);

// The first tile of the row or stack of switches that this one is in.
Spot nav_level_first_switch(const NavLevel *level, Spot at);

// False outside the level.
static inline bool nav_level_has_foothold(const NavLevel *level, int x, int y, unsigned kinds)
{
    const Level *real = level->real;
    return (unsigned)x < (unsigned)real->width && (unsigned)y < (unsigned)real->height &&
           level->footholds[level_cell(real, x, y)] & kinds;
}

#endif
