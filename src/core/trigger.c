#include "core/trigger.h"

#include "core/body.h"
#include "core/player.h"
#include "core/terrain.h"

// A row or a stack of switches is one switch.
static bool is_spent(const World *world, Spot spot)
{
    const Level *level = world->level;
    if (!world->player.trigger)
        return false;
    Spot used = level_spot(level, world->player.trigger - 1);
    bool are_switches = tile_is(level_tile(level, used.x, used.y), TRAIT_SWITCH) &&
                        tile_is(level_tile(level, spot.x, spot.y), TRAIT_SWITCH);
    return spot_equals(used, spot) ||
           (are_switches && abs(used.x - spot.x) <= 1 && abs(used.y - spot.y) <= 1);
}

static void spend(World *world, Spot spot)
{
    world->player.trigger = 1 + level_cell(world->level, spot.x, spot.y);
}

// With a wall close on each side, she could never step off the switch to press it again.
static bool is_shut_in(const World *world, Spot spot)
{
    return tile_is(terrain_tile(world, spot.x - 1, spot.y), TRAIT_SOLID) &&
           tile_is(terrain_tile(world, spot.x + 1, spot.y), TRAIT_SOLID);
}

static void press_switch(World *world, Spot spot, Buttons pressed)
{
    bool acts = !is_spent(world, spot) || (pressed & BUTTON_JUMP && is_shut_in(world, spot));
    spend(world, spot);
    if (!acts || world->events & EVENT_SWITCH)
        return;
    terrain_switch(world);
    world->events |= EVENT_SWITCH;
}

static void enter_pipe(World *world, Spot pipe)
{
    Player *player = &world->player;
    Spot end = level_pipe_exit(world->level, pipe);
    if (spot_equals(end, pipe))
        return;
    player_set_stance(player, STANCE_ON_FOOT);
    float speed = player->body.vx;
    player->body = body_at(end);
    player->body.vx = speed;
    player->jumping = player->launched = false;
    player->coyote_ticks = player->wall_coyote_ticks = 0;
    body_settle(world, &player->body);
    spend(world, end);
    world->events |= EVENT_PIPE;
}

void trigger_touch(World *world, Buttons pressed)
{
    const Level *level = world->level;
    Player *player = &world->player;
    Area area = box_area(body_box(&player->body));
    bool touches = false;
    for (Spot at = {area.left, area.top}; at.y <= area.bottom; at.y++) {
        for (at.x = area.left; at.x <= area.right; at.x++) {
            Tile tile = level_tile(level, at.x, at.y);
            touches |= tile_is(tile, TRAITS_OF_TRIGGERS);
            if (tile_is(tile, TRAIT_SWITCH))
                press_switch(world, at, pressed);
        }
    }
    Spot centre = body_spot(&player->body);
    if (tile_is(level_tile(level, centre.x, centre.y), TRAIT_PIPE) && !is_spent(world, centre))
        enter_pipe(world, centre);
    else if (!touches && player_is_supported(player))
        player->trigger = 0;
}

bool trigger_is_within(const World *world, Box box)
{
    Area area = box_area(box);
    for (Spot at = {area.left, area.top}; at.y <= area.bottom; at.y++)
        for (at.x = area.left; at.x <= area.right; at.x++)
            if (tile_is(level_tile(world->level, at.x, at.y), TRAITS_OF_TRIGGERS) &&
                !is_spent(world, at))
                return true;
    return false;
}
