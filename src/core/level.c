#include "core/level.h"

#include "core/actor.h"
#include "core/boss.h"
#include "core/mover.h"

enum { MOST_ACROSS_LADDER = 4 }; // things, one above another, that a ladder goes on behind

// A coin or an enemy takes the place of a water tile, but leaves no bubble.
static void mark_if_wet(Level *level, int x, int y, int from_side)
{
    Tile tile = level_tile(level, x, y);
    bool is_thing = tile != TILE_AIR && (!tile_is(tile, TRAIT_SOLID | TRAIT_HAZARD) ||
                                         tile_is(tile, TRAIT_CHANGES | TRAIT_SWITCHED));
    if (tile_is(tile, TRAIT_WATER) ||
        (is_thing && (level_is_wet(level, x, y - 1) ||
                      (level_is_wet(level, x + from_side, y) && !tile_is(tile, TRAIT_SOLID)))))
        level->wet[level_cell(level, x, y)] = true;
}

static bool find_water(Level *level)
{
    if (!(level->traits & TRAIT_WATER))
        return true;
    level->wet = calloc((size_t)level->width, (size_t)level->height);
    for (int y = 0; level->wet && y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            mark_if_wet(level, x, y, -1);
        for (int x = level->width - 1; x >= 0; x--)
            mark_if_wet(level, x, y, 1);
    }
    return level->wet != NULL;
}

static bool may_cross_ladder(Tile tile)
{
    return tile != TILE_AIR &&
           !tile_is(tile, TRAIT_SOLID | TRAIT_HAZARD | TRAIT_WATER | TRAIT_SWITCHED | TRAIT_LADDER);
}

// Whether a ladder is next, up (-1) or down (1), beyond any things that may cross one.
static bool ladder_goes_on(const Level *level, int x, int y, int way)
{
    int steps = 1;
    while (steps < MOST_ACROSS_LADDER && may_cross_ladder(level_tile(level, x, y + steps * way)))
        steps++;
    return tile_is(level_tile(level, x, y + steps * way), TRAIT_LADDER);
}

bool level_has_ladder(const Level *level, int x, int y)
{
    Tile tile = level_tile(level, x, y);
    if (!may_cross_ladder(tile))
        return tile_is(tile, TRAIT_LADDER);
    // A ladder that ends under a platform leads onto it.
    if (tile_is(tile, TRAIT_PLATFORM) && tile_is(level_tile(level, x, y + 1), TRAIT_LADDER))
        return true;
    return ladder_goes_on(level, x, y, 1) && ladder_goes_on(level, x, y, -1);
}

Spot level_pipe_exit(const Level *level, Spot pipe)
{
    Tile tile = level_tile(level, pipe.x, pipe.y);
    const Spot *ends = level->pipes[tile - TILE_PIPE_M];
    return level->tile_counts[tile] == 2 ? ends[spot_equals(ends[0], pipe)] : pipe;
}

// A box with its top left corner in a cell reaches into the next row and column too.
static void mark_as_near(Level *level, Spot at, unsigned traits)
{
    for (int y = max_int(at.y - 2, 0); y <= min_int(at.y + 1, level->height - 1); y++)
        for (int x = max_int(at.x - 2, 0); x <= min_int(at.x + 1, level->width - 1); x++)
            level->traits_near[level_cell(level, x, y)] |= (uint16_t)traits;
}

bool level_prepare(Level *level)
{
    level->traits_near = calloc((size_t)level->width * (size_t)level->height, sizeof(uint16_t));
    if (!level->traits_near)
        return false;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        const Tile tile = level->tiles[cell];
        if (tile == TILE_AIR)
            continue;
        const int earlier = level->tile_counts[tile]++;
        if (tile_is(tile, TRAITS_SELDOM_NEAR))
            mark_as_near(level, level_spot(level, cell), tile_table[tile].traits);
        if (tile == TILE_CHECKPOINT)
            level->checkpoint_columns |= UINT64_C(1) << (unsigned)(cell % level->width) % 64;
        if (tile == TILE_PIPE_M || tile == TILE_PIPE_N)
            level->pipes[tile - TILE_PIPE_M][earlier % 2] = level_spot(level, cell);
    }
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        level->traits |= level->tile_counts[tile] ? tile_table[tile].traits : 0;
    level->coin_count = level->tile_counts[TILE_COIN] + level->tile_counts[TILE_BIG_COIN];
    level->arena = arena_find(level);
    return find_water(level) && posts_build(level) && movers_build(level);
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
    void *const owned[] = {level->tiles,         level->title,
                           level->author,        level->story,
                           level->theme,         level->theme_text,
                           level->theme_file,    level->wet,
                           level->posts.spots,   level->posts.bucket_starts,
                           level->movers.tracks, level->movers.phases,
                           level->movers.lanes,  level->movers.lane_starts,
                           level->traits_near};
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    for (int i = 0; i < SIGN_COUNT; i++)
        free(level->signs[i]);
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
    // Later settings count only where they are used, so that older levels keep their value.
    if (level->closed_ceiling)
        hash = hash_mix(hash, 'c');
    if (level->closed_floor)
        hash = hash_mix(hash, 'f');
    if (level->abilities)
        hash = hash_mix(hash_mix(hash, 'a'), level->abilities);
    if (level->tile_counts[TILE_BOSS])
        hash = hash_mix(hash_mix(hash, 'q'), level->boss);
    for (int cell = 0; cell < level->width * level->height; cell++) {
        Tile tile = level->tiles[cell];
        if (tile != TILE_AIR && tile != TILE_START && tile < TILE_SIGN)
            hash = hash_mix(hash, (uint64_t)cell << 8 | (uint8_t)tile_table[tile].characters[0]);
    }
    return hash;
}
