// How each kind of item is spent on the gates that it opens.
#ifndef CORE_ITEM_H
#define CORE_ITEM_H

#include "core/buttons.h"
#include "core/tile.h"

typedef struct {
    Buttons button; // 0 if touching the gate is enough
    int reach_tiles, delay_ticks;
    int most_held;
    bool regrows; // where it was taken from
} ItemInfo;

extern const ItemInfo item_table[ITEM_COUNT];

// Those of all the items.
Buttons item_buttons(void);

#endif
