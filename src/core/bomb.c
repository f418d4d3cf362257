#include "core/bomb.h"

#include "core/actor.h"
#include "core/body.h"
#include "core/terrain.h"

void bomb_drop(World *world)
{
    Box player = body_box(&world->player.body);
    Body body = {.x = box_centre(player).x - SMALL_BODY_SIZE / 2,
                 .y = player.bottom - SMALL_BODY_SIZE,
                 .ground = world->player.body.ground,
                 .size = actor_table[ACTOR_BOMB].size};
    if (world->progress.bombs > 0 && actor_add(world, ACTOR_BOMB, body, MAX_LIT_BOMBS))
        world->progress.bombs--;
}

// The radius is between tile centres; the extra half tile takes in what it only partly covers.
static bool is_in_blast(Point bomb, Point point)
{
    const double reach = BOMB_RADIUS_TILES + 0.5;
    double dx = point.x - bomb.x, dy = point.y - bomb.y;
    return dx * dx + dy * dy <= reach * reach;
}

static void blast(World *world, Point centre)
{
    Area area = box_area(box_grown((Box){centre.x, centre.y, centre.x, centre.y},
                                   BOMB_RADIUS_TILES + 1, BOMB_RADIUS_TILES + 1));
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right; x++) {
            Tile tile = terrain_tile_with(world, x, y, TRAIT_BLASTABLE);
            bool is_here =
                tile_is(tile, TRAIT_ENEMY) ? actor_sleeps_at(world, x, y) : tile != TILE_AIR;
            if (is_here && is_in_blast(centre, box_centre(box_of_tile(x, y))))
                terrain_change(world, x, y);
        }
    }
    for (Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (is_in_blast(centre, body_centre(&actor->body)))
            actor_hit(world, actor, BLOW_BLAST);
    world->events |= EVENT_BLAST;
}

void bomb_step(World *world, Actor *bomb)
{
    bomb->ticks++;
    if (bomb->mood == MOOD_ATTACKING) {
        bomb->mood = bomb->ticks < BOMB_BLAST_TICKS ? MOOD_ATTACKING : MOOD_GONE;
        return;
    }
    body_move(world, &bomb->body, 0);
    if (bomb->ticks < BOMB_FUSE_TICKS)
        return;
    bomb->mood = MOOD_ATTACKING;
    bomb->ticks = 0;
    blast(world, body_centre(&bomb->body));
}
