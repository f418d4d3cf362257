#include "core/outlook.h"

#include "core/body.h"

Buttons outlook_buttons(const World *world)
{
    const Player *player = &world->player;
    if (player->dead_ticks)
        return 0;
    Buttons buttons = BUTTON_LEFT | BUTTON_RIGHT;
    if (body_grounded(&player->body) || player->coyote_ticks || player->jumping)
        buttons |= BUTTON_JUMP;
    if (body_can_drop(&player->body))
        buttons |= BUTTON_DOWN;
    if (world->progress.bombs > 0)
        buttons |= BUTTON_BOMB;
    return buttons;
}

bool outlook_is_supported(const World *world)
{
    return body_grounded(&world->player.body);
}

uint32_t outlook_movement_state(const World *world)
{
    return world->progress.abilities;
}

uint64_t outlook_lasting_state(const World *world)
{
    const Progress *progress = &world->progress;
    return hash_mix(hash_mix(progress->abilities, progress->keys), progress->bombs);
}

Buttons outlook_item_button(ItemKind item)
{
    return item == ITEM_BOMB ? BUTTON_BOMB : 0;
}
