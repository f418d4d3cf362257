#include "core/spawn.h"

#include <stdlib.h>

enum {
    LEFTMOST_COLUMNS = 4,
    // A floor this near the top may be the roof, over a thick wall; then look further for a lower.
    ROOF_ROWS = 3,
    ROOF_COLUMNS = 16,
};

// The level's cells, after one row of sky.
typedef struct {
    const Level *level;
    bool *reached;
    int *queue;
    int queued;
} Flood;

static bool is_goal(const Level *level, int x, int y)
{
    Tile tile = level_tile(level, x, y);
    if (level->goal == GOAL_COINS)
        return tile_is_coin(tile);
    return tile == TILE_PORTAL || (level->goal == GOAL_RIGHT && x == level->width - 1);
}

static void reach(Flood *flood, int x, int y)
{
    Tile tile = level_tile(flood->level, x, y);
    bool seals = tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_CHANGES | TRAIT_SLOPE);
    int cell = level_cell(flood->level, x, y + 1);
    if (seals || y < -1 || y >= flood->level->height || flood->reached[cell])
        return;
    flood->reached[cell] = true;
    flood->queue[flood->queued++] = cell;
}

static void flood_from_goal(Flood *flood)
{
    const Level *level = flood->level;
    for (int y = -1; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (is_goal(level, x, y))
                reach(flood, x, y);
    for (int i = 0; i < flood->queued; i++) {
        Spot at = level_spot(level, flood->queue[i]);
        reach(flood, at.x - 1, at.y - 1);
        reach(flood, at.x + 1, at.y - 1);
        reach(flood, at.x, at.y - 2);
        reach(flood, at.x, at.y);
    }
}

// The row to stand in, or -1.
static int lowest_floor(const Flood *flood, int x)
{
    const Level *level = flood->level;
    int y = level->height - 2;
    while (y >= 0 && !(flood->reached[level_cell(level, x, y + 1)] &&
                       tile_is(level_tile(level, x, y + 1), TRAIT_SOLID | TRAIT_PLATFORM) &&
                       !tile_is(level_tile(level, x, y),
                                TRAIT_SOLID | TRAIT_HAZARD | TRAIT_ENEMY | TRAIT_MOVER)))
        y--;
    return y;
}

bool spawn_find_left(const Level *level, Spot *start)
{
    size_t cells = (size_t)level->width * (size_t)(level->height + 1);
    Flood flood = {.level = level,
                   .reached = calloc(cells, sizeof(bool)),
                   .queue = calloc(cells, sizeof(int))};
    *start = (Spot){0, -1};
    if (flood.reached && flood.queue) {
        flood_from_goal(&flood);
        for (int x = 0, looked = 0; x < level->width; x++) {
            if (looked == ROOF_COLUMNS || (looked >= LEFTMOST_COLUMNS && start->y >= ROOF_ROWS))
                break;
            int y = lowest_floor(&flood, x);
            if (y > start->y)
                *start = (Spot){x, y};
            looked += start->y >= 0;
        }
    }
    free(flood.reached);
    free(flood.queue);
    return start->y >= 0;
}
