// The search's heuristic: Dijkstra's algorithm, a node at a time. A DistanceField holds ticks over
// the nav graph. Where that has no path, an AirDistance holds tiles through the air.
#ifndef SOLVE_DISTANCE_FIELD_H
#define SOLVE_DISTANCE_FIELD_H

#include "solve/nav_graph.h"

enum { TOO_FAR = INT32_MAX / 32 };

// Penalties that are added to the ticks of an edge.
typedef struct {
    int gate_ticks[TILE_COUNT]; // by the gate that the edge passes; TOO_FAR bars it
    Spots bad_gates;            // gates whose opening has cut off the path
    const Fact *held;           // unless NULL, no path or search may change it
} EdgeCosts;

typedef struct {
    int ticks;
    signed edge : 31; // by which the node was reached; 0 for a source
    unsigned is_settled : 1;
} Distance;

// Set `graph` and `costs`, and zero the rest.
typedef struct DistanceField {
    NavGraph *graph;
    const EdgeCosts *costs;
    // If set, edges are followed backward, and only to the nodes that this other field has settled.
    const struct DistanceField *backward_over;

    ARRAY(Distance) distances; // by node
    ARRAY(int) reached;
    Heap open;
} DistanceField;

void distance_field_clear(DistanceField *field);
void distance_field_add_source(DistanceField *field, int node, int ticks);
void distance_field_free(DistanceField *field);

// Settles the nearest node that is left and returns it; 0 when there is none.
int distance_field_next(DistanceField *field);

// TOO_FAR unless the node is settled.
static inline int distance_field_at(const DistanceField *field, int node)
{
    bool is_settled = node < field->distances.count && field->distances.items[node].is_settled;
    return is_settled ? field->distances.items[node].ticks : TOO_FAR;
}

// The same for a player, who is seldom exactly at a node. `node`, if not NULL, gets the one used.
int distance_field_estimate(const DistanceField *field, const World *world, int *node);

// Distances for something that flies, and digs slowly. They lead the player to whatever blocks the
// path. A zeroed AirDistance is ready to begin.
typedef struct {
    const Level *level;
    int *tiles; // the distance plus 1, or 0 if not reached; by cell, after one row of sky
    Heap open;
    Spot player;
    int furthest;
} AirDistance;

// Spreads from the sources until it is some way past the player.
void air_distance_begin(AirDistance *air, const Level *level, const Spots *sources, Spot player,
                        Effort *effort);
bool air_distance_work(AirDistance *air, Effort *effort);
int air_distance_at(const AirDistance *air, Spot at);
void air_distance_free(AirDistance *air);

#endif
