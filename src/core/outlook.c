#include "core/outlook.h"

#include "core/actor.h"
#include "core/boss.h"
#include "core/player.h"
#include "core/touch.h"

// Holding jump then makes the bounce a high one.
static bool is_about_to_stomp(const World *world)
{
    const Body *body = &world->player.body;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        double below = actor->body.y - body->y;
        if (below > 0 && below < 4 && fabs(actor->body.x - body->x) < 2.5 &&
            tile_is(actor_table[actor->kind].tile, TRAIT_STOMPABLE))
            return body->vy > 0;
    }
    return false;
}

static bool is_by_spent_trigger(const World *world)
{
    if (!world->player.trigger)
        return false;
    Spot off = spot_minus(level_spot(world->level, world->player.trigger - 1),
                          body_spot(&world->player.body));
    return abs(off.x) <= 1 && abs(off.y) <= 1;
}

Buttons outlook_buttons(const World *world)
{
    const Player *player = &world->player;
    if (player->dead_ticks)
        return 0;
    bool is_held = player->stance != STANCE_ON_FOOT && player->stance != STANCE_DASHING;
    Buttons buttons = 0;
    if (!dash_is_striking(player) && !player->kick_ticks)
        buttons |= BUTTONS_SIDEWAYS;
    if (player_is_supported(player) || player->coyote_ticks || player->wall_coyote_ticks ||
        player->jumping || is_about_to_stomp(world))
        buttons |= BUTTON_JUMP;
    if (body_can_drop(&player->body) || climb_can_descend(world) || is_held || player->kick_way)
        buttons |= BUTTON_DOWN;
    if (climb_can_rise(world))
        buttons |= BUTTON_UP;
    if (dash_is_ready(world))
        buttons |= BUTTON_DASH;
    if (world->progress.bombs > 0)
        buttons |= BUTTON_BOMB;
    return buttons;
}

bool outlook_is_supported(const World *world)
{
    return player_is_supported(&world->player);
}

uint32_t outlook_movement_state(const World *world)
{
    const Player *player = &world->player;
    uint32_t state = world->progress.abilities & (uint8_t)~ABILITY_SHIELD;
    state = state << 1 | world->progress.switched;
    state = state << 3 | (player->stance == STANCE_DASHING ? STANCE_ON_FOOT : player->stance);
    state = state << 1 | player->dash_spent;
    state = state << 1 | is_by_spent_trigger(world);
    int way = player->stance == STANCE_CLINGING ? player->wall : 0;
    return state << 2 | ((uint32_t)way & 3);
}

uint64_t outlook_lasting_state(const World *world)
{
    const Progress *progress = &world->progress;
    return hash_mix(
        hash_mix(progress->abilities << 2 | progress->boss_beaten << 1 | progress->switched,
                 progress->keys),
        progress->bombs);
}

bool outlook_fight(const World *world, FightOutlook *fight)
{
    if (!boss_bars_goal(world))
        return false;
    *fight = (FightOutlook){.place = world->level->arena.home,
                            .is_on = world->fight.is_on,
                            .ticks_left = boss_ticks_left(world)};
    return true;
}

Tile simplify_tile(const Level *level, int x, int y)
{
    Tile tile = level_tile(level, x, y);
    const TileInfo *info = &tile_table[tile];
    bool goes =
        !info->traits || info->gives || info->grants == ABILITY_SHIELD || tile == TILE_PORTAL ||
        tile == TILE_CHECKPOINT ||
        (tile_is(tile, TRAIT_ENEMY | TRAIT_MOVER | TRAIT_BOSS) && !tile_is(tile, TRAIT_SOLID));
    if (goes && level_has_ladder(level, x, y))
        return TILE_LADDER;
    return !goes ? tile : level_is_wet(level, x, y) ? TILE_WATER : TILE_AIR;
}

void simplify_player(World *world)
{
    Player *player = &world->player;
    Spot at = body_spot(&player->body);
    if (player->stance != STANCE_CLINGING)
        player->body.x = body_at(at).x;
    if (player->stance == STANCE_DASHING)
        player->stance = STANCE_ON_FOOT;
    player->jump_buffer_ticks = player->dash_buffer_ticks = player->dash_wait_ticks = 0;
    player->kick_way = 0;
    player->stance_ticks = player->grace_ticks = player->pipe_ticks = player->dead_ticks = 0;
    world->progress = (Progress){.abilities = world->progress.abilities & (uint8_t)~ABILITY_SHIELD,
                                 .switched = world->progress.switched};
    if (!player->trigger)
        return;
    player->trigger = 0;
    FOR_EACH_TILE (x, y, area_around(at, 1))
        if (tile_is(level_tile(world->level, x, y), TRAITS_OF_TRIGGERS))
            player->trigger = 1 + level_cell(world->level, x, y);
}
