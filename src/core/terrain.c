#include "core/terrain.h"

#include <math.h>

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

bool terrain_is_changed(const World *world, Tile tile, int x, int y)
{
    int age = terrain_age(world, x, y);
    const TileInfo *info = &tile_table[tile];
    return age >= info->delay_ticks &&
           (info->changed_ticks == 0 || age < info->delay_ticks + info->changed_ticks);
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

void terrain_keep_clear(World *world, Box box)
{
    Area area = box_area(box);
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (level_tile(world->level, x, y) == TILE_CRUMBLING &&
                terrain_age(world, x, y) == CRUMBLE_BACK_TICKS - 1)
                set_age(world, x, y, CRUMBLE_BACK_TICKS - REGROW_RETRY_TICKS);
}

bool terrain_hurts(const World *world, Box box)
{
    // Only the middle band of the tile, so that it is fair from above and from below.
    Area area = box_area(box);
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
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
