// Every cell where a lift, or an enemy to bounce on, may ever be.
#ifndef SOLVE_FOOTHOLDS_H
#define SOLVE_FOOTHOLDS_H

#include "core/level.h"
#include "solve/effort.h"

enum { FOOTHOLD_LIFT = 1 << 0, FOOTHOLD_ENEMY = 1 << 1 };

// Set `level` and `effort`, and zero the rest. Free `marks`.
typedef struct {
    const Level *level;
    Effort *effort;
    uint8_t *marks;    // by cell
    bool are_anywhere; // some enemy that can be stomped may leave its patrol
    int tracks_done, posts_done;
} Footholds;

bool footholds_work(Footholds *footholds);

// Anywhere, in the level or out of it.
static inline bool footholds_has(const Footholds *footholds, int x, int y, unsigned marks)
{
    const Level *level = footholds->level;
    return (unsigned)x < (unsigned)level->width && (unsigned)y < (unsigned)level->height &&
           footholds->marks[level_cell(level, x, y)] & marks;
}

// By an item, or like a crumbling block by itself.
static inline bool tile_can_open(Tile tile)
{
    return tile_is(tile, TRAIT_SOLID) && tile_is(tile, TRAIT_CHANGES);
}

#endif
