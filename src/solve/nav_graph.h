// The navigation graph: a node is a tile and a state of the player, and an edge is a move. It grows
// as it is explored. It knows nothing of enemies or timing, so it only guides, and may be wrong.
#ifndef SOLVE_NAV_GRAPH_H
#define SOLVE_NAV_GRAPH_H

#include "solve/containers.h"
#include "solve/nav_level.h"

enum { NAV_MAX_MOVES = 21, NAV_MAX_EDGES = 4000000 }; // the second bounds the memory

// The whole graph of a larger level may not fit.
enum { NAV_HUGE_TILES = 200000 };

// A state of the player that stands for all similar ones, placed in tile 0,0.
typedef struct {
    Player player;
    Progress progress;
    uint32_t mode; // outlook_movement_state
    bool is_supported;
    int move_count;
    int moves[NAV_MAX_MOVES];
} NavState;

// States share a move if it goes the same from each.
typedef struct {
    int state; // one of them
    Buttons buttons;
    bool is_hop; // jump is let go early
    Area swept;  // every tile that the move has been seen to touch
} NavMove;

typedef struct {
    Spot offset; // to the tile that the move ends in
    int state;
    int ticks; // 0 if the move kills, or changes nothing
} NavResult;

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
    int previous_in;  // links the edges into one node
    signed gate : 24; // a cell that must be opened first, or -1
    signed ticks : 8;
} NavEdge;
_Static_assert(LEVEL_MAX_TILES < 1 << 23, "a cell fits in `gate`");

typedef struct {
    Effort *effort;
    NavLevel level;
    ARRAY(NavNode) nodes;
    ARRAY(NavEdge) edges;
    Spots obstacles;     // places that searches have failed to reach, which paths then avoid
    Spots gates_to_goal; // on the last path that was found to the goal, from the goal back
    int nodes_to_goal;   // that were explored to find that path
    int *first_in_tile;  // by cell, from the top of the sky
    int sky_rows;
    int most_edges;   // NAV_MAX_EDGES, unless it is lowered
    int clears;       // how often the nodes have been dropped
    int changes;      // how often any edges have
    bool has_bounces; // on enemies; a patrol then counts as a gate, whose tile is air
    int stale_edges;  // so many were made before that, and are made again when next asked for

    // What nav_moves.c has learned. It outlasts the nodes and edges.
    ARRAY(NavState) states;
    ARRAY(NavMove) moves;
    ARRAY(NavResult) results;
    HashTable state_of, move_of, result_of; // an index, plus 1
    Journal journal;
} NavGraph;

// The graph must not be moved afterwards. It is ready once nav_level_work has finished.
void nav_graph_start(NavGraph *graph, const Level *level, Effort *effort);
void nav_graph_free(NavGraph *graph);

void nav_graph_add_bounces(NavGraph *graph);

// A full graph expands no more nodes.
static inline bool nav_graph_is_full(const NavGraph *graph)
{
    return graph->edges.count > graph->most_edges;
}

// Returns the node for the world's player. The graph is first cleared if it is full, and made to
// match the world's gates.
int nav_graph_enter(NavGraph *graph, const World *world);

// Adds the node's edges, unless it has them.
void nav_graph_expand(NavGraph *graph, int node);

// The first of a tile's nodes; the rest follow by `next_in_tile`.
int nav_graph_first(const NavGraph *graph, Spot at);

// The rows that the body is in at a node. At speed, a move passes one more without stopping in it.
Area nav_graph_rows(const NavGraph *graph, int node);

static inline const NavState *nav_graph_state(const NavGraph *graph, int node)
{
    return &graph->states.items[graph->nodes.items[node].state];
}

// The state that stands for the world's player; -1 when memory runs out.
int nav_moves_state(NavGraph *graph, const World *world);

// The result of a move that is made from a tile.
NavResult nav_moves_try(NavGraph *graph, const Level *level, Spot from, int move);

#endif
