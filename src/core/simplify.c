#include "core/simplify.h"

#include "core/body.h"
#include "core/trigger.h"

Tile simplify_tile(const Level *level, int x, int y)
{
    Tile tile = level_tile(level, x, y);
    const TileInfo *info = &tile_table[tile];
    bool goes =
        !info->traits || info->gives || info->grants == ABILITY_SHIELD || tile == TILE_PORTAL ||
        tile == TILE_CHECKPOINT ||
        (tile_is(tile, TRAIT_ENEMY | TRAIT_MOVER | TRAIT_BOSS) && !tile_is(tile, TRAIT_SOLID));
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
    player->stance_ticks = player->grace_ticks = player->dead_ticks = 0;
    world->progress = (Progress){.abilities = world->progress.abilities & (uint8_t)~ABILITY_SHIELD,
                                 .switched = world->progress.switched};
    bool was_triggered = player->trigger != 0;
    player->trigger = 0;
    for (int i = 0; was_triggered && i < 9; i++) {
        Spot near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        if (tile_is(level_tile(world->level, near.x, near.y), TRAITS_OF_TRIGGERS))
            player->trigger = 1 + level_cell(world->level, near.x, near.y);
    }
}
