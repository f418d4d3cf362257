#include "core/trigger.h"

#include "core/body.h"
#include "core/player.h"
#include "core/terrain.h"

static bool is_switch(const Level *level, Spot spot)
{
    return tile_is(level_tile(level, spot.x, spot.y), TRAIT_SWITCH);
}

// A row or a stack of switches is one switch.
static bool is_spent(const World *world, Spot spot)
{
    const Level *level = world->level;
    if (!world->player.trigger)
        return false;
    Spot at = level_spot(level, world->player.trigger - 1);
    while (!spot_equals(at, spot) && is_switch(level, at) && is_switch(level, spot)) {
        at.x += clamp_int(spot.x - at.x, -1, 1);
        at.y += clamp_int(spot.y - at.y, -1, 1);
    }
    return spot_equals(at, spot);
}

static void spend(World *world, Spot spot)
{
    world->player.trigger = 1 + level_cell(world->level, spot.x, spot.y);
}

static bool ends_at_wall(const World *world, Spot spot, int way)
{
    while (is_switch(world->level, spot))
        spot.x += way;
    return tile_is(terrain_tile(world, spot.x, spot.y), TRAIT_SOLID);
}

// With a wall at each end, she could never step off the switch to press it again.
static bool is_shut_in(const World *world, Spot spot)
{
    return ends_at_wall(world, spot, -1) && ends_at_wall(world, spot, 1);
}

// Presses any switch that she touches. False if she touches no trigger at all.
static bool touch_switches(World *world, Buttons pressed)
{
    Area area = box_area(body_box(&world->player.body));
    bool touches = false, presses = false;
    for (Spot at = {area.left, area.top}; at.y <= area.bottom; at.y++) {
        for (at.x = area.left; at.x <= area.right; at.x++) {
            touches |= tile_is(level_tile(world->level, at.x, at.y), TRAITS_OF_TRIGGERS);
            if (!is_switch(world->level, at))
                continue;
            presses |= !is_spent(world, at) || (pressed & BUTTON_JUMP && is_shut_in(world, at));
            spend(world, at);
        }
    }
    if (presses) {
        terrain_switch(world);
        world->events |= EVENT_SWITCH;
    }
    return touches;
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
    Player *player = &world->player;
    Spot centre = body_spot(&player->body);
    bool is_in_pipe = tile_is(level_tile(world->level, centre.x, centre.y), TRAIT_PIPE);
    // Only the last trigger is remembered, so a switch beside the pipe waits until she is out.
    if (is_in_pipe && is_spent(world, centre))
        return;
    bool touches = touch_switches(world, pressed);
    if (is_in_pipe)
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
