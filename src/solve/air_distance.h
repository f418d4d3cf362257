// How far each tile is from a spot for something that flies, and digs slowly. Where the nav graph
// has no way, this leads to what is in the way.
#ifndef SOLVE_AIR_DISTANCE_H
#define SOLVE_AIR_DISTANCE_H

#include "core/level.h"
#include "solve/heap.h"

// A zeroed AirDistance is ready to begin.
typedef struct {
    const Level *level;
    int *tiles; // plus 1, by cell, after one row of sky; 0 until it is reached
    Heap open;
    Spot player;
    int furthest;
} AirDistance;

// It spreads from the spot until it is some way past the player.
void air_distance_begin(AirDistance *air, const Level *level, Spot spot, Spot player,
                        Effort *effort);
bool air_distance_work(AirDistance *air, Effort *effort);

int air_distance_at(const AirDistance *air, Spot at);
void air_distance_free(AirDistance *air);

#endif
