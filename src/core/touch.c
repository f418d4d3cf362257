#include "core/touch.h"

#include "core/boss.h"
#include "core/mover.h"
#include "core/player.h"
#include "core/terrain.h"

// A door is solid, so it is touched from just outside.
#define DOOR_REACH 0.05
// Higher than a jump at normal gravity, so that leaping over a checkpoint still counts.
#define CHECKPOINT_HEIGHT 5.0f

static bool has_room_for(const World *world, const TileInfo *info)
{
    const Progress *progress = &world->progress;
    if (info->refills)
        return world->player.dash_spent;
    if (info->grants)
        return !(progress->abilities & info->grants);
    return info->gives && progress->items[info->gives] < item_table[info->gives].most_held;
}

static void pick_up(World *world, Box box, int x, int y)
{
    Progress *progress = &world->progress;
    Tile tile = terrain_tile_with(world, x, y, TRAIT_TOUCH);
    const TileInfo *info = &tile_table[tile];
    if (!has_room_for(world, info) ||
        !box_overlaps(box_grown(box, info->is_wide ? WIDE_PICK_UP_REACH : PICK_UP_REACH, 0),
                      box_of_tile(x, y)))
        return;
    terrain_change(world, x, y);
    progress->items[info->gives] += info->gives != ITEM_NONE;
    progress->big_coins += tile == TILE_BIG_COIN;
    if (info->gives == ITEM_COIN)
        progress->coin_hash ^= (uint32_t)hash_mix(0, (uint64_t)level_cell(world->level, x, y));
    progress->abilities |= info->grants;
    world->player.dash_spent &= !info->refills;
    progress->score += info->score;
    world->events |= info->event;
}

// A stack of them is one door.
static void open_door(World *world, int x, int y)
{
    Tile door = level_tile(world->level, x, y);
    while (level_tile(world->level, x, y - 1) == door)
        y--;
    for (; level_tile(world->level, x, y) == door; y++)
        terrain_change(world, x, y);
    world->progress.keys--;
    world->events |= EVENT_DOOR;
}

static void open_doors(World *world, Box box)
{
    FOR_EACH_TILE (x, y, box_area(box_grown(box, DOOR_REACH, DOOR_REACH)))
        if (world->progress.keys > 0 && tile_table[terrain_tile(world, x, y)].opened_by == ITEM_KEY)
            open_door(world, x, y);
}

// The tile as a floor that will still be there after standing on it; TILE_AIR if it is not one.
static Tile lasting_floor(const World *world, int x, int y, bool is_switched_on_the_way)
{
    Tile tile = terrain_tile(world, x, y);
    bool goes = tile == TILE_CRUMBLING || (tile == TILE_DOOR && world->progress.keys > 0) ||
                (is_switched_on_the_way && tile_is(tile, TRAIT_SWITCHED));
    bool is_ladder_top = tile == TILE_LADDER && !level_has_ladder(world->level, x, y - 1);
    return (tile_is_floor(tile) && !goes) || is_ladder_top ? tile : TILE_AIR;
}

// Follows a player who is put here and presses nothing, down every fall and along conveyors.
// Unless she comes to rest, a checkpoint here would be an endless loop of deaths. Where a lift
// would take her depends on the tick, so any lift on the way counts against it.
static bool comes_to_rest(const World *world, Spot at)
{
    const Level *level = world->level;
    bool has_switched = false;
    // Two conveyors that face each other pass her to and fro, until the steps run out.
    for (int steps = level->width + level->height; steps > 0; steps--) {
        Tile tile = level_tile(level, at.x, at.y);
        if (tile_is(tile, TRAIT_PIPE))
            return true;
        if (at.y == level->height || tile_is(tile, TRAIT_HAZARD) ||
            movers_pass_through(level, MOVERS_LIFTS, box_of_tile(at.x, at.y + 1)))
            return false;
        has_switched |= tile == TILE_SWITCH;
        Tile floor = lasting_floor(world, at.x, at.y + 1, has_switched);
        int way = sign_of(tile_table[floor].carry_speed);
        if (floor == TILE_AIR)
            at.y++;
        else if (way && !tile_is(terrain_tile(world, at.x + way, at.y), TRAIT_SOLID))
            at.x += way;
        else
            return true;
    }
    return true;
}

static void reach_checkpoint(World *world, Spot from)
{
    int bottom = from.y + floor_int(CHECKPOINT_HEIGHT / world->level->gravity + 0.5f);
    for (Spot at = from; at.y <= bottom; at.y++) {
        Tile tile = level_tile(world->level, at.x, at.y);
        if (tile_is(tile, TRAIT_SWITCHED))
            tile = terrain_tile(world, at.x, at.y);
        if (tile_is(tile, TRAIT_SOLID | TRAIT_PLATFORM | TRAIT_HAZARD))
            return;
        if (tile != TILE_CHECKPOINT)
            continue;
        if (!comes_to_rest(world, at))
            return;
        if (!spot_equals(world->checkpoint, at))
            world->events |= EVENT_CHECKPOINT;
        world->checkpoint = at;
        world->saved = world->progress;
        return;
    }
}

// ---- Switches and pipes. Each acts once, and not again until she has come to rest clear of it.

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
    world->player.pipe_ticks = 0;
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
    bool touches = false, presses = false;
    FOR_EACH_TILE (x, y, box_area(body_box(&world->player.body))) {
        Spot at = {x, y};
        touches |= tile_is(level_tile(world->level, x, y), TRAITS_OF_TRIGGERS);
        if (!is_switch(world->level, at))
            continue;
        presses |= !is_spent(world, at) || (pressed & BUTTON_JUMP && is_shut_in(world, at));
        spend(world, at);
    }
    if (presses) {
        world->progress.switched = !world->progress.switched;
        terrain_keep_clear(world, true);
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
    player->pipe_ticks = PIPE_SHUT_TICKS;
    world->events |= EVENT_PIPE;
}

static void touch_triggers(World *world, Buttons pressed)
{
    Player *player = &world->player;
    Spot centre = body_spot(&player->body);
    bool is_in_pipe = tile_is(level_tile(world->level, centre.x, centre.y), TRAIT_PIPE);
    player->pipe_ticks -= player->pipe_ticks > 0;
    // A jump that comes down in the pipe goes back through it, so the foot of a shaft is no trap.
    if (is_in_pipe && world->events & EVENT_JUMP)
        player->pipe_ticks = 0;
    bool has_jumped_in = world->events & EVENT_LAND && !player->pipe_ticks;
    // Only the last trigger is remembered, so a switch beside the pipe waits until she is out.
    if (is_in_pipe && is_spent(world, centre) && !has_jumped_in)
        return;
    bool touches = level_traits_near(world->level, body_box(&player->body)) & TRAITS_OF_TRIGGERS &&
                   touch_switches(world, pressed);
    if (is_in_pipe)
        enter_pipe(world, centre);
    else if (!touches && player_is_supported(player) && !player->pipe_ticks)
        player->trigger = 0;
}

bool trigger_is_within(const World *world, Box box)
{
    FOR_EACH_TILE (x, y, box_area(box))
        if (tile_is(level_tile(world->level, x, y), TRAITS_OF_TRIGGERS) &&
            !is_spent(world, (Spot){x, y}))
            return true;
    return false;
}

// ---- All together

static void touch_tiles(World *world, Box box)
{
    const Level *level = world->level;
    Area area = box_area(box);
    FOR_EACH_TILE (x, y, (Area){area.left - 1, area.top, area.right + 1, area.bottom})
        if (tile_is(level_tile(level, x, y), TRAIT_TOUCH))
            pick_up(world, box, x, y);
    for (int x = area.left; x <= area.right; x++) {
        for (int y = area.top; y <= area.bottom; y++)
            world->won |= level_tile(level, x, y) == TILE_PORTAL && level->goal != GOAL_COINS;
        if (body_grounded(&world->player.body) && box.bottom > area.bottom + 1 - BOX_EPSILON)
            terrain_tread(world, x, area.bottom + 1);
    }
    if (world->progress.keys > 0)
        open_doors(world, box);
}

void touch_surroundings(World *world, Buttons pressed)
{
    const Level *level = world->level;
    const Body *body = &world->player.body;
    Box box = body_box(body);
    if (level_traits_near(level, box) & (TRAIT_TOUCH | TRAIT_CHANGES))
        touch_tiles(world, box);
    if (level->checkpoint_columns >> (unsigned)body_spot(body).x % 64 & 1)
        reach_checkpoint(world, body_spot(body));

    if (level->goal == GOAL_RIGHT)
        world->won |= box_area(box).right == level->width - 1;
    if (level->goal == GOAL_TOP)
        world->won |= box_area(box).top <= 0;
    if (level->goal == GOAL_COINS)
        world->won |= world->progress.coins == level->coin_count;
    world->won &= !boss_bars_goal(world);
    world->events |= world->won ? EVENT_WIN : 0;
    if (level->traits & TRAITS_OF_TRIGGERS && !world->won)
        touch_triggers(world, pressed);
}
