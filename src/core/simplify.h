// A level and a player with the details taken out, on which a solver learns where a body can go.
#ifndef CORE_SIMPLIFY_H
#define CORE_SIMPLIFY_H

#include "core/world.h"

// The tile as it would be with nothing in the level that moves or changes no movement.
Tile simplify_tile(const Level *level, int x, int y);

// Makes her typical of her outlook_movement_state: in the middle of her column, with no short timer
// running and nothing to carry. It also makes sense of a player who was copied from another place.
void simplify_player(World *world);

static inline bool tile_is_checkpoint(Tile tile)
{
    return tile == TILE_CHECKPOINT;
}

#endif
