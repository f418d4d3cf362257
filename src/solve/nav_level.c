#include "solve/nav_level.h"

#include "core/outlook.h"
#include "core/terrain.h"

static bool tile_can_open(Tile tile)
{
    return tile_is(tile, TRAIT_SOLID) && tile_is(tile, TRAIT_CHANGES);
}

static int compare_spots(const void *first, const void *second)
{
    const Spot *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

int spots_index(const Spots *spots, Spot at)
{
    const Spot *found =
        spots->count ? bsearch(&at, spots->items, (size_t)spots->count, sizeof at, compare_spots)
                     : NULL;
    return found ? (int)(found - spots->items) : -1;
}

// ---- Footholds

static void mark_track(NavLevel *level, const Track *track)
{
    Area area = track->area;
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right && tile_is_lift(track->kind); x++)
            level->footholds[level_cell(level->real, x, y)] |= FOOTHOLD_LIFT;
        level->effort->steps += 1 + (area.right - area.left) / READS_PER_STEP;
    }
}

// Whether a walker here might be carried, thrown or dropped to somewhere else.
static bool may_displace_walker(const NavLevel *level, int x, int y)
{
    Tile here = level_tile(level->real, x, y), below = level_tile(level->real, x, y + 1);
    return tile_is(here, TRAIT_SLOPE) || tile_is(below, TRAIT_SLOPE) ||
           tile_table[below].launch_speed > 0 || tile_can_open(below) ||
           nav_level_has_foothold(level, x, y, FOOTHOLD_LIFT) ||
           nav_level_has_foothold(level, x, y + 1, FOOTHOLD_LIFT);
}

static void add_to_patrol(NavLevel *level, int x, int y)
{
    level->footholds[level_cell(level->real, x, y)] |= FOOTHOLD_ENEMY;
    level->effort->steps += (x + y) % READS_PER_STEP == 0;
}

// A walker falls to a floor, and then goes both ways as far as a ledge or a permanent wall.
static void mark_patrol(NavLevel *level, Spot at)
{
    const Level *real = level->real;
    if (level_tile(real, at.x, at.y) != TILE_WALKER) {
        level->enemies_may_roam |= tile_is(level_tile(real, at.x, at.y), TRAIT_STOMPABLE);
        return;
    }
    for (;; at.y++) {
        if (at.y == real->height)
            return;
        bool was_marked = nav_level_has_foothold(level, at.x, at.y, FOOTHOLD_ENEMY);
        add_to_patrol(level, at.x, at.y);
        if (was_marked)
            return;
        level->enemies_may_roam |= may_displace_walker(level, at.x, at.y);
        if (tile_is_floor(level_tile(real, at.x, at.y + 1)))
            break;
    }
    for (int way = -1; way <= 1; way += 2) {
        for (int x = at.x + way;; x += way) {
            Tile tile = level_tile(real, x, at.y);
            if (tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_CHANGES | TRAIT_SLOPE))
                break;
            level->enemies_may_roam |= may_displace_walker(level, x, at.y);
            if (!tile_is_floor(level_tile(real, x, at.y + 1)))
                break;
            add_to_patrol(level, x, at.y);
        }
    }
}

// ---- The two copies

static void copy_header(NavLevel *level, Level *copy)
{
    *copy = *level->real;
    copy->goal = GOAL_PORTAL; // and there is no portal, so no step ends in a win
    copy->posts = (Posts){0};
    copy->movers = (Movers){0};
    copy->tiles = effort_calloc(level->effort, (size_t)copy->width, (size_t)copy->height);
}

Spot nav_level_first_switch(const NavLevel *level, Spot at)
{
    for (;;) {
        if (tile_is(level_tile(level->real, at.x - 1, at.y), TRAIT_SWITCH))
            at.x--;
        else if (tile_is(level_tile(level->real, at.x, at.y - 1), TRAIT_SWITCH))
            at.y--;
        else
            return at;
    }
}

static Spots *list_for(NavLevel *level, Tile tile, Spot at)
{
    if (tile_is(tile, TRAIT_SWITCH) && level_tile(level->real, at.x - 1, at.y) != tile &&
        level_tile(level->real, at.x, at.y - 1) != tile)
        return &level->switches;
    if (tile_is(tile, TRAIT_BOSS))
        return &level->bosses;
    if (tile_can_open(tile))
        return &level->gates;
    if (tile_is_coin(tile))
        return &level->coins;
    if (tile_is_checkpoint(tile))
        return &level->checkpoints;
    return tile_table[tile].gives || tile_table[tile].grants ? &level->items : NULL;
}

static void copy_row(NavLevel *level, int y)
{
    const Level *real = level->real;
    Tile platform = 0;
    while (tile_table[platform].traits != TRAIT_PLATFORM)
        platform++;
    for (int x = 0, cell = level_cell(real, 0, y); x < real->width; x++, cell++) {
        Tile tile = real->tiles[cell];
        unsigned footholds = level->footholds[cell];
        if (tile == TILE_AIR && !footholds && x < real->width - 1 && y > 0)
            continue;
        if (level_is_goal(real, x, y)) {
            EFFORT_PUSH(level->effort, level->goals, (Spot){x, y});
            level->has_goal[x] = true;
        }
        level->has_gate[x] |= tile_can_open(tile);
        Spots *list = list_for(level, tile, (Spot){x, y});
        if (list)
            EFFORT_PUSH(level->effort, *list, (Spot){x, y});
        Tile still = simplify_tile(real, x, y);
        still = still == TILE_AIR && footholds & FOOTHOLD_LIFT ? platform : still;
        level->shut.tiles[cell] = (uint8_t)still;
        still = still == TILE_AIR && footholds ? platform : still;
        level->open.tiles[cell] = tile_can_open(tile) ? tile_table[tile].becomes : (uint8_t)still;
    }
    level->effort->steps += 1 + real->width / READS_PER_STEP;
}

bool nav_level_work(NavLevel *level)
{
    const Level *real = level->real;
    if (!level->has_goal) {
        copy_header(level, &level->shut);
        copy_header(level, &level->open);
        level->has_goal = effort_calloc(level->effort, (size_t)real->width, sizeof(bool));
        level->has_gate = effort_calloc(level->effort, (size_t)real->width, sizeof(bool));
        level->footholds = effort_calloc(level->effort, (size_t)real->width, (size_t)real->height);
    } else if (level->tracks_done < real->movers.track_count) {
        mark_track(level, &real->movers.tracks[level->tracks_done++]);
    } else if (level->posts_done < real->posts.count) {
        mark_patrol(level, real->posts.spots[level->posts_done++]);
    } else if (level->rows_done < real->height) {
        copy_row(level, level->rows_done++);
    }
    return level->rows_done == real->height;
}

static uint64_t hash_tiles(uint64_t hash, const Spots *spots, const World *world)
{
    for (int i = 0; i < spots->count; i++) {
        Spot at = spots->items[i];
        if (!tile_is(level_tile(world->level, at.x, at.y), TRAIT_REGROWS))
            hash = hash_mix(hash, terrain_tile(world, at.x, at.y));
    }
    return hash;
}

uint64_t nav_level_progress(const NavLevel *level, const World *world)
{
    uint64_t hash = hash_tiles(outlook_lasting_state(world), &level->gates, world);
    hash = hash_tiles(hash, &level->items, world);
    return level->real->goal == GOAL_COINS ? hash_mix(hash, world->progress.coin_hash) : hash;
}

int fact_value(const World *world, Spot at)
{
    const Progress *progress = &world->progress;
    Tile tile = level_tile(world->level, at.x, at.y);
    if (spot_equals(at, world->level->start))
        return progress->abilities;
    if (tile_is(tile, TRAIT_SWITCH))
        return progress->switched;
    if (tile_is(tile, TRAIT_BOSS))
        return progress->boss_beaten;
    if (tile_is(tile, TRAIT_REGROWS))
        return progress->items[tile_table[tile].gives];
    return terrain_tile(world, at.x, at.y) != tile;
}

void nav_level_free(NavLevel *level)
{
    free(level->shut.tiles);
    free(level->open.tiles);
    free(level->has_goal);
    free(level->has_gate);
    free(level->footholds);
    ARRAY_FREE(level->gates);
    ARRAY_FREE(level->goals);
    ARRAY_FREE(level->coins);
    ARRAY_FREE(level->items);
    ARRAY_FREE(level->checkpoints);
    ARRAY_FREE(level->switches);
    ARRAY_FREE(level->bosses);
}
