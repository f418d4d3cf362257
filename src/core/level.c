#include "core/level.h"

#include "core/mover.h"
#include "core/posts.h"

#include <stdlib.h>
#include <string.h>

bool level_prepare(Level *level)
{
    memset(level->tile_counts, 0, sizeof level->tile_counts);
    for (int cell = 0; cell < level->width * level->height; cell++)
        if (level->tiles[cell] != TILE_AIR)
            level->tile_counts[level->tiles[cell]]++;
    level->traits = 0;
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        level->traits |= level->tile_counts[tile] ? tile_table[tile].traits : 0;
    level->coin_count = level->tile_counts[TILE_COIN] + level->tile_counts[TILE_BIG_COIN];
    posts_free(level->posts);
    movers_free(level->movers);
    level->posts = posts_build(level);
    level->movers = movers_build(level);
    return level->posts && level->movers;
}

int level_count(const Level *level, unsigned traits)
{
    int count = 0;
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        count += tile_is(tile, traits) ? level->tile_counts[tile] : 0;
    return count;
}

void level_free(Level *level)
{
    free(level->tiles);
    free(level->title);
    free(level->author);
    free(level->theme);
    free(level->story);
    for (int i = 0; i < SIGN_COUNT; i++)
        free(level->signs[i]);
    free(level->via);
    posts_free(level->posts);
    movers_free(level->movers);
    *level = (Level){0};
}

// Saves are filed under this, so it hashes characters, which are fixed, and not Tile numbers.
uint64_t level_identity(const Level *level)
{
    const int rules[] = {level->width,   level->height,    level->start.x,
                         level->start.y, (int)level->goal, floor_int(level->gravity * 1e6 + 0.5)};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(rules); i++)
        hash = hash_mix(hash, (uint64_t)rules[i]);
    for (int cell = 0; cell < level->width * level->height; cell++) {
        Tile tile = level->tiles[cell];
        if (tile != TILE_AIR && tile != TILE_START && tile < TILE_SIGN)
            hash = hash_mix(hash, (uint64_t)cell << 8 | (uint8_t)tile_table[tile].characters[0]);
    }
    return hash;
}
