// Tries a level's first moments, to catch a grid whose characters mean something else here.
#include "format/level_reader.h"

#include "core/body.h"
#include "core/world.h"
#include "format/print.h"

#include <string.h>

enum {
    FALL_TICKS = 10 * TICKS_PER_SECOND,
    INSTANT_WIN_TICKS = 12, // about a tile and a half from rest
    FLOOR_TILES = 3,        // so many of a kind in a row were probably meant as a floor
};

// Holds `buttons` for `held_ticks`, and plays on to a death, a win or, after that, a landing.
static World try_holding(const Level *level, Buttons buttons, int held_ticks, int most_ticks)
{
    Journal journal = {0};
    World world;
    world_start(&world, level, &journal);
    while (!world.won && !world.player.dead_ticks && world.tick < most_ticks &&
           (world.tick < held_ticks || !body_grounded(&world.player.body)))
        world_step(&world, world.tick < held_ticks ? buttons : 0);
    journal_free(&journal);
    return world;
}

static bool dies_holding(const Level *level, Buttons buttons, int held_ticks)
{
    return try_holding(level, buttons, held_ticks, FALL_TICKS).player.dead_ticks > 0;
}

static bool can_steer_to_safety(const Level *level)
{
    // These take more than steering to use, so they are given the benefit of the doubt.
    if (level->tile_counts[TILE_WATER] || level->tile_counts[TILE_LADDER])
        return true;
    for (int ticks = 2; ticks < FALL_TICKS; ticks += 1 + ticks / 8)
        if (!dies_holding(level, BUTTON_LEFT, ticks) || !dies_holding(level, BUTTON_RIGHT, ticks))
            return true;
    return false;
}

// The lowest run of one tile that passes under the start, or air.
static Tile likely_floor(const Level *level)
{
    for (int x = level->start.x, y = level->height - 1; y > level->start.y; y--) {
        Tile tile = level_tile(level, x, y);
        int count = 0;
        for (int beside = x + 1 - FLOOR_TILES; beside < x + FLOOR_TILES; beside++)
            count += level_tile(level, beside, y) == tile;
        if (tile != TILE_AIR && !tile_is(tile, TRAIT_SOLID) && count >= FLOOR_TILES)
            return tile;
    }
    return TILE_AIR;
}

static void check_ground(const LevelReader *reader)
{
    const Level *level = reader->level;
    if (!dies_holding(level, 0, 0))
        return;
    char advice[120] = "";
    Tile floor = likely_floor(level);
    Text written = reader->uses[floor].first->text;
    if (floor != TILE_AIR)
        print_more(advice, sizeof advice,
                   "; '%.*s' is read as %s, so if it is the floor, add \"legend block: %.*s\"",
                   QUOTED(written), tile_table[floor].name, QUOTED(written));
    faults_remark(reader->lines.faults, "the start at %d,%d has no ground below it%s",
                  level->start.x + 1, level->start.y + 1, advice);
    reader->lines.faults->has_warning |= !can_steer_to_safety(level);
}

static bool is_won_at_once(const Level *level)
{
    static const Buttons ways[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (try_holding(level, ways[i], INSTANT_WIN_TICKS, INSTANT_WIN_TICKS).won)
            return true;
    return false;
}

// An author who draws "P@" means it; a legend or a chosen start may bring the two together unseen.
static void check_goal(const LevelReader *reader)
{
    const Level *level = reader->level;
    bool has_legend = memchr(reader->layout.in_legend, true, sizeof reader->layout.in_legend);
    if (!level->tile_counts[TILE_PORTAL] || (level->tile_counts[TILE_START] && !has_legend) ||
        !is_won_at_once(level))
        return;
    Text written = reader->uses[TILE_PORTAL].first->text;
    faults_remark(reader->lines.faults,
                  "the level is won at once: the start at %d,%d is at a portal; if '%.*s' means "
                  "something else here, name it, as in \"legend start: %.*s\"",
                  level->start.x + 1, level->start.y + 1, QUOTED(written), QUOTED(written));
}

void level_check_start(const LevelReader *reader)
{
    check_ground(reader);
    check_goal(reader);
}
