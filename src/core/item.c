#include "core/item.h"

#include "core/tuning.h"

const ItemInfo item_table[ITEM_COUNT] = {
    [ITEM_COIN] = {.most_held = INT32_MAX},
    [ITEM_KEY] = {.most_held = INT32_MAX},
    [ITEM_BOMB] = {.button = BUTTON_BOMB,
                   .reach_tiles = BOMB_RADIUS_TILES,
                   .delay_ticks = BOMB_FUSE_TICKS,
                   .most_held = MAX_BOMBS_CARRIED,
                   .regrows = true},
};

Buttons item_buttons(void)
{
    Buttons buttons = 0;
    for (ItemKind item = 0; item < ITEM_COUNT; item++)
        buttons |= item_table[item].button;
    return buttons;
}
