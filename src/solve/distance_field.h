// Dijkstra's algorithm on a nav graph, a node at a time: the ticks from some sources or, backward,
// to them.
#ifndef SOLVE_DISTANCE_FIELD_H
#define SOLVE_DISTANCE_FIELD_H

#include "solve/heap.h"
#include "solve/nav_graph.h"

enum { TOO_FAR = INT32_MAX / 32 };

// What is added to the ticks of an edge.
typedef struct {
    int gate_ticks[TILE_COUNT]; // by the gate that it passes; TOO_FAR bars the way
    Spots obstacles;            // that searches have failed to reach
    Spots bad_gates;            // whose opening has cut off the way
} EdgeCosts;

typedef struct {
    int ticks;
    int edge; // by which it was reached; 0 for a source
    bool is_settled;
} Distance;

// Set `graph` and `costs`, and zero the rest.
typedef struct DistanceField {
    NavGraph *graph;
    const EdgeCosts *costs;
    // If set, it spreads backward, and only over the nodes that this field has settled.
    const struct DistanceField *backward_over;

    LIST_OF(Distance) distances; // by node
    Ints reached;
    Heap open;
} DistanceField;

void distance_field_clear(DistanceField *field);
void distance_field_add_source(DistanceField *field, int node, int ticks);

// Settles the nearest node that is left and returns it; 0 when there is none.
int distance_field_next(DistanceField *field);

// TOO_FAR unless the node is settled.
static inline int distance_field_at(const DistanceField *field, int node)
{
    bool is_settled = node < field->distances.count && field->distances.items[node].is_settled;
    return is_settled ? field->distances.items[node].ticks : TOO_FAR;
}

// The same for a player, who is seldom just at a node. `node`, if not NULL, gets the one used.
int distance_field_estimate(const DistanceField *field, const World *world, int *node);

void distance_field_free(DistanceField *field);

#endif
