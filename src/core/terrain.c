#include "core/terrain.h"

#include "core/actor.h"
#include "core/body.h"

enum { CRUMBLE_BACK_TICKS = CRUMBLE_TICKS + CRUMBLE_GONE_TICKS, REGROW_RETRY_TICKS = 12 };

int terrain_age(const World *world, int x, int y)
{
    int cell = level_cell(world->level, x, y);
    int tick = journal_read(world->journal, world->progress.changes, cell);
    // A respawn mends crumbling blocks, since the checkpoint may stand on one.
    if (tick == JOURNAL_NEVER ||
        (tick <= world->placed_tick && world->level->tiles[cell] == TILE_CRUMBLING))
        return JOURNAL_NEVER;
    return world->tick - tick;
}

Tile terrain_changed_tile(const World *world, Tile tile, int x, int y)
{
    const TileInfo *info = &tile_table[tile];
    int age = terrain_age(world, x, y);
    if (tile_is(tile, TRAIT_SWITCHED)) {
        Tile now = world->progress.switched ? (Tile)info->becomes : tile;
        bool is_held_open = age != JOURNAL_NEVER && age < REGROW_RETRY_TICKS;
        return is_held_open && tile_is(now, TRAIT_SOLID) ? (Tile)tile_table[now].becomes : now;
    }
    bool is_changed = age >= info->delay_ticks &&
                      (info->changed_ticks == 0 || age < info->delay_ticks + info->changed_ticks);
    return is_changed ? (Tile)info->becomes : tile;
}

static void set_age(World *world, int x, int y, int age)
{
    world->progress.changes = journal_write(world->journal, world->progress.changes,
                                            level_cell(world->level, x, y), world->tick - age);
}

void terrain_change(World *world, int x, int y)
{
    set_age(world, x, y, 0);
}

void terrain_tread(World *world, int x, int y)
{
    if (level_tile(world->level, x, y) != TILE_CRUMBLING)
        return;
    int age = terrain_age(world, x, y);
    if (age == JOURNAL_NEVER || age >= CRUMBLE_BACK_TICKS)
        terrain_change(world, x, y);
}

static inline void keep_box_clear(World *world, Box box, bool has_switched)
{
    if (!(level_traits_near(world->level, box) & (TRAIT_REGROWS | TRAIT_SWITCHED)))
        return;
    FOR_EACH_TILE (x, y, box_area(box)) {
        Tile tile = level_tile(world->level, x, y);
        if (tile == TILE_CRUMBLING && terrain_age(world, x, y) == CRUMBLE_BACK_TICKS - 1)
            set_age(world, x, y, CRUMBLE_BACK_TICKS - REGROW_RETRY_TICKS);
        if (tile_is(tile, TRAIT_SWITCHED) &&
            (has_switched || terrain_age(world, x, y) == REGROW_RETRY_TICKS - 1))
            terrain_change(world, x, y);
    }
}

void terrain_keep_clear(World *world, bool has_switched)
{
    keep_box_clear(world, body_box(&world->player.body), has_switched);
    for (int i = 0; i < world->actor_count; i++)
        if (!actor_table[world->actors[i].kind].is_in_boss_fight)
            keep_box_clear(world, body_box(&world->actors[i].body), has_switched);
}

bool terrain_hurts(const World *world, Box box)
{
    if (!(level_traits_near(world->level, box) & TRAIT_HAZARD))
        return false;
    // Only the middle band of the tile, so that it is fair from above and from below.
    FOR_EACH_TILE (x, y, box_area(box))
        if (tile_is(level_tile(world->level, x, y), TRAIT_HAZARD) &&
            box_overlaps(box, box_grown(box_of_tile(x, y), 0, -0.2)))
            return true;
    return false;
}

bool terrain_line_is_clear(const World *world, Point from, Point to)
{
    Spot at = point_spot(from), end = point_spot(to);
    Spot step = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    double across = fabs(to.x - from.x), down = fabs(to.y - from.y);
    while (spot_distance(at, end) > 1) {
        // Cross whichever edge of this tile the line meets first.
        double to_side = fabs(at.x + (step.x > 0) - from.x);
        double to_floor = fabs(at.y + (step.y > 0) - from.y);
        if (at.y == end.y || (at.x != end.x && to_side * down <= to_floor * across))
            at.x += step.x;
        else
            at.y += step.y;
        if (tile_is(terrain_tile(world, at.x, at.y), TRAIT_SOLID))
            return false;
    }
    return true;
}
