// How the player gets about: a node is a tile and a state, and an edge is a move. It grows as it
// is explored. It knows nothing of enemies or timing, so it only guides, and may be wrong.
#ifndef SOLVE_NAV_GRAPH_H
#define SOLVE_NAV_GRAPH_H

#include "solve/nav_moves.h"

enum { NAV_MAX_EDGES = 4000000 }; // bounds the memory

// Nodes and edges are numbered from 1, and 0 is none.
typedef struct {
    Spot at;
    int state;
    int next_in_tile;
    int first_out, out_count; // `first_out` is 0 until the node is expanded
    int last_in;
} NavNode;

typedef struct {
    int from, to;
    int previous_in; // of the edges into the same node
    int gate;        // a cell that must be opened first, or -1
    int ticks;
} NavEdge;

typedef struct {
    Effort *effort;
    NavLevel level;
    NavMoves moves;
    LIST_OF(NavNode) nodes;
    LIST_OF(NavEdge) edges;
    int *first_in_tile; // by cell, from the top of the sky
    int sky_rows;
    bool bounces_on_enemies; // then a patrol counts as a gate, whose tile is air
} NavGraph;

// The graph must not be moved afterwards. It is ready once nav_level_work has finished.
void nav_graph_start(NavGraph *graph, const Level *level, Effort *effort);
void nav_graph_free(NavGraph *graph);

// A full graph learns no more.
static inline bool nav_graph_is_full(const NavGraph *graph)
{
    return graph->edges.count > NAV_MAX_EDGES;
}

// Returns the node for the world's player, first forgetting all if the graph is full or the world
// has other gates.
int nav_graph_enter(NavGraph *graph, const World *world);

void nav_graph_forget(NavGraph *graph);

// Learns the node's edges, if it has not yet.
void nav_graph_expand(NavGraph *graph, int node);

// The first of a tile's nodes; the rest follow by `next_in_tile`.
int nav_graph_first(const NavGraph *graph, Spot at);

// The rows that the body is in at a node. At speed, a move passes one more without stopping in it.
Area nav_graph_rows(const NavGraph *graph, int node);

static inline const NavState *nav_graph_state(const NavGraph *graph, int node)
{
    return &graph->moves.states.items[graph->nodes.items[node].state];
}

#endif
