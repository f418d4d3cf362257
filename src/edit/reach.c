#include "edit/reach.h"

#include "core/body.h"

enum { MOST_TICKS = 10 * TICKS_PER_SECOND }; // a jump at the least gravity takes 9 s

bool reach_standing_spot(const Level *level, Spot tile, Spot *spot)
{
    *spot = tile;
    spot->y -= tile_is_floor(level_tile(level, tile.x, tile.y));
    return tile.y >= 0 && tile.y < level->height &&
           !tile_is(level_tile(level, spot->x, spot->y), TRAIT_SOLID);
}

void reach_trace(const Level *level, Spot from, int way, Path *arc)
{
    Journal journal = {0};
    World world;
    world_start(&world, level, &journal);
    world_place(&world, from);
    world.no_harm = true;
    world.player.coyote_ticks = COYOTE_TICKS;
    Body *body = &world.player.body;
    body->vx = (float)way * (body->ground == TILE_TAR ? TAR_SPEED : RUN_SPEED);
    do {
        world_step(&world, BUTTON_JUMP | button_of_way(way));
        // Sliding down a wall reaches nothing new.
        if (!world.player.blocked || body->vy < 0)
            path_append(arc, body_corner(body));
    } while (!body_grounded(body) && !world.player.dead_ticks && !world.won &&
             world.tick < MOST_TICKS);
    journal_free(&journal);
}
