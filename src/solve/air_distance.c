#include "solve/air_distance.h"

enum {
    SOLID_TILES = 60, // what one counts as
    PAST_PLAYER_TILES = 60,
};

static int index_of(const Level *level, Spot at)
{
    return level_cell(level, clamp_int(at.x, 0, level->width - 1),
                      clamp_int(at.y, -1, level->height - 1) + 1);
}

static void reach(AirDistance *air, Spot at, int tiles, Effort *effort)
{
    int index = index_of(air->level, at);
    if (air->tiles[index])
        return;
    air->tiles[index] =
        tiles + (tile_is(level_tile(air->level, at.x, at.y), TRAIT_SOLID) ? SOLID_TILES : 1);
    heap_push(&air->open, effort, (HeapItem){air->tiles[index], index});
}

void air_distance_begin(AirDistance *air, const Level *level, Spot spot, Spot player,
                        Effort *effort)
{
    air_distance_free(air);
    size_t cells = (size_t)level->width * ((size_t)level->height + 1);
    *air = (AirDistance){.level = level,
                         .tiles = effort_check(effort, calloc(cells, sizeof(int))),
                         .player = player};
    if (air->tiles)
        reach(air, spot, 0, effort);
}

bool air_distance_work(AirDistance *air, Effort *effort)
{
    static const Spot sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int player_tiles = air->tiles[index_of(air->level, air->player)];
    if (air->open.count == 0 || (player_tiles && air->furthest > player_tiles + PAST_PLAYER_TILES))
        return true;
    HeapItem item = heap_pop(&air->open);
    Spot at = spot_plus(level_spot(air->level, item.value), (Spot){0, -1});
    air->furthest = item.key;
    effort->steps += item.value % 2; // a cell is half a step's work
    for (int i = 0; i < COUNT_OF(sides); i++)
        reach(air, spot_plus(at, sides[i]), item.key, effort);
    return false;
}

int air_distance_at(const AirDistance *air, Spot at)
{
    int tiles = air->tiles[index_of(air->level, at)];
    return tiles ? tiles - 1 : air->furthest;
}

void air_distance_free(AirDistance *air)
{
    free(air->tiles);
    heap_free(&air->open);
    *air = (AirDistance){0};
}
