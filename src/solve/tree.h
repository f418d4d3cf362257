// The moments that a search has played on from, each a move away from its parent. A zeroed Tree is
// empty, and node 0 is the root.
#ifndef SOLVE_TREE_H
#define SOLVE_TREE_H

#include "solve/chart.h"
#include "solve/pilot.h"

typedef struct {
    int parent;
    int cost;       // of the moves from the root
    int ticks_left; // by the plan's estimate
    int toll;
    Place anchor; // where the player last stood
    int anchor_tick;
    int pilot_at;      // private to tree.c
    uint8_t move;      // from the parent
    uint8_t next_move; // to try from here
    bool off_chart;
} Node;

typedef LIST_OF(uint8_t) Moves;

typedef struct {
    LIST_OF(Node) nodes;
    LIST_OF(uint64_t) words; // the nodes' pilots, without their unused ends
} Tree;

// Returns the new node, or -1 when memory runs out.
int tree_add(Tree *tree, Effort *effort, Node node, const Pilot *pilot);

void tree_load(const Tree *tree, int node, Pilot *pilot);

// Replaces `moves` with those from the root to the node.
void tree_moves(const Tree *tree, Effort *effort, int node, Moves *moves);

size_t tree_bytes(const Tree *tree);
void tree_free(Tree *tree);

#endif
