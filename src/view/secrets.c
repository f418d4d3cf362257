#include "view/secrets.h"

#include "core/body.h"
#include "view/ground.h"

#include <string.h>

static const Spot sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool is_open_space(Tile tile)
{
    return tile == TILE_AIR || tile == TILE_START || tile == TILE_WATER;
}

static bool is_by_open_space(const Level *level, Spot at)
{
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Spot next = spot_plus(at, sides[i]);
        if (next.y < level->height && is_open_space(level_tile(level, next.x, next.y)))
            return true;
    }
    return false;
}

// Ground and lava are never hidden, since they may run on for the whole level.
static bool can_hide(const Level *level, Spot at)
{
    const Tile tile = level_tile(level, at.x, at.y);
    return tile == TILE_FALSE_WALL || !(is_open_space(tile) || ground_is_firm(tile) ||
                                        tile == TILE_LAVA || is_by_open_space(level, at));
}

// Hides or shows the tile. False if it is no part of a secret, or was so already.
static bool turn(Secrets *secrets, const Level *level, Spot at, bool hides)
{
    if (at.y < 0 || at.y >= level->height || !can_hide(level, at))
        return false;
    uint8_t *seen = &secrets->tiles[level_cell(level, at.x, at.y)];
    if ((*seen == TILE_BLOCK) == hides)
        return false;
    Tile tile = level_tile(level, at.x, at.y);
    if (tile == TILE_FALSE_WALL)
        tile = level_has_ladder(level, at.x, at.y) ? TILE_LADDER : TILE_AIR;
    *seen = (uint8_t)(hides ? TILE_BLOCK : tile);
    return true;
}

static bool turn_secret(Secrets *secrets, const Level *level, Spot from, bool hides)
{
    if (!turn(secrets, level, from, hides))
        return false;
    ARRAY(Spot) open = {0};
    for (bool has_room = ARRAY_PUSH(open, from); has_room && open.count > 0;) {
        const Spot at = open.items[--open.count];
        for (int i = 0; i < COUNT_OF(sides); i++) {
            const Spot next = spot_plus(at, sides[i]);
            if (turn(secrets, level, next, hides))
                has_room &= ARRAY_PUSH(open, next);
        }
    }
    ARRAY_FREE(open);
    return true;
}

static void hide_all(Secrets *secrets, const Level *level)
{
    const int cells = level->width * level->height;
    secrets->tiles = malloc((size_t)cells);
    if (!secrets->tiles)
        return;
    memcpy(secrets->tiles, level->tiles, (size_t)cells);
    for (int cell = 0; cell < cells; cell++)
        if (secrets->tiles[cell] == TILE_FALSE_WALL)
            turn_secret(secrets, level, level_spot(level, cell), true);
}

const World *secrets_look(Secrets *secrets, const World *world)
{
    if (!secrets->tiles && world->level->tile_counts[TILE_FALSE_WALL])
        hide_all(secrets, world->level);
    if (!secrets->tiles)
        return world;
    FOR_EACH_TILE (x, y, box_area(body_box(&world->player.body)))
        secrets->opened += turn_secret(secrets, world->level, (Spot){x, y}, false);
    secrets->level = *world->level;
    secrets->level.tiles = secrets->tiles;
    world_copy(&secrets->world, world);
    secrets->world.level = &secrets->level;
    return &secrets->world;
}

static bool is_way_in(const Level *seen, Spot at)
{
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (!ground_is_firm(ground_tile(seen, at.x + sides[i].x, at.y + sides[i].y)))
            return level_tile(seen, at.x, at.y) == TILE_BLOCK;
    return false;
}

void secrets_draw(const Secrets *secrets, const Brush *brush, const Level *level)
{
    if (secrets->tiles)
        FOR_EACH_TILE (x, y, viewport_tiles(&brush->view))
            if (level_tile(level, x, y) == TILE_FALSE_WALL &&
                is_way_in(brush->world->level, (Spot){x, y}))
                brush_tile(brush, TILE_FALSE_WALL, (Spot){x, y}, 0);
}
