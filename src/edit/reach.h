// How far a jump goes, found by making it.
#ifndef EDIT_REACH_H
#define EDIT_REACH_H

#include "core/run.h"

// Where a player would stand for this tile: in it or, if it is a floor, on it. False if neither
// is a free tile of the level.
bool reach_standing_spot(const Level *level, Spot tile, Spot *spot);

// Adds the player's top left corner along a full, running jump from a standing spot, to
// the left (-1) or the right (1), until it lands. In mid-air it jumps as if from a floor.
void reach_trace(const Level *level, Spot from, int way, Path *arc);

#endif
