// What a solver or the controls need to know of a world, with no tile or move named. A new mechanic
// is described here, and they follow.
#ifndef CORE_OUTLOOK_H
#define CORE_OUTLOOK_H

#include "core/world.h"

// Those of left, right, up, down, jump, dash and bomb that would do something now, by being pressed
// or by staying down.
Buttons outlook_buttons(const World *world);

// Each sends her the way that she faces, at its own speed, however she was rising or falling.
enum { BUTTONS_THAT_SET_SPEED = BUTTON_DASH };

// Whether she can stay where she is: on the ground, or wherever else she is not just falling.
bool outlook_is_supported(const World *world);

// All that decides how she can move from here, apart from her body and short timers.
uint32_t outlook_movement_state(const World *world);

// A hash of her keys, bombs, abilities, switches and boss. With equal ones, the same ways are open.
uint64_t outlook_lasting_state(const World *world);

// The boss fight that keeps the goal shut.
typedef struct {
    Spot place;     // where the fight is
    bool is_on;     // she is there, and `ticks_left` alone is the guide
    int ticks_left; // it falls as things go well, and with time while she can only stay alive
} FightOutlook;

// False once the goal is open, and on most levels from the start.
bool outlook_fight(const World *world, FightOutlook *fight);

// ---- A level and a player without their details, on which a solver learns where a body can go

// The tile, or else air or water if it moves or has no effect on movement.
Tile simplify_tile(const Level *level, int x, int y);

// Keeps only her outlook_movement_state: puts her in the middle of her column, with no short timer
// running and no items. It also fits a player who was copied from another place to this one.
void simplify_player(World *world);

static inline bool tile_is_checkpoint(Tile tile)
{
    return tile == TILE_CHECKPOINT;
}

#endif
