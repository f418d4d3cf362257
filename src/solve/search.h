// One round of best-first search, from a moment to the end of an errand.
//
// A queued move is only a node and a move, and is played again when its turn comes, since most
// never get one. judge.h ranks them, and stages.h holds the queues.
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/census.h"
#include "solve/plan.h"
#include "solve/stages.h"
#include "solve/tree.h"

typedef struct {
    Style style;
    int patience_steps; // it gives up after so many without getting further
    bool bombs_freely;  // and not only where the plan says
    int whim;           // unless 0, a seed that varies where bombs are first tried
    bool may_strand;    // it may end at once if it leaves a coin behind
    bool is_hasty;      // it minds less how long the route is
} Round;

// How far a search got.
typedef struct {
    int depth;      // in stages
    bool fetching;  // a key or a bomb, so its estimate is only of the way to that
    int ticks_left; // in that stage
} Headway;

static inline bool headway_beats(Headway a, Headway b)
{
    if (a.depth != b.depth)
        return a.depth > b.depth;
    return a.fetching != b.fetching ? b.fetching : a.ticks_left < b.ticks_left;
}

// A move that has been played, but is not in the tree.
typedef struct {
    Node node;
    Pilot pilot;
} Child;

typedef struct {
    Round round;
    bool succeeded, is_stranded;
    Tree tree;
    int best_node; // the end of the route, or the furthest yet
    Headway headway;
    Place missed_landing; // the next on the way from there, if it has stalled; else NOWHERE

    Plan *plan;
    Effort *effort;
    Journal *journal;
    int journal_start;
    Stages stages;
    Census moments, attempts;
    int idle_steps, stage_idle_steps; // since it, and the current stage, last got further
    bool has_next;
    Child next; // goes ahead of the queue
} Search;

static inline Node *search_node(const Search *search, int node)
{
    return &search->tree.nodes.items[node];
}

// The root's journal is used, and put back as it was by search_free.
void search_begin(Search *search, Plan *plan, const Pilot *root, Round round);
bool search_work(Search *search);

// Takes a zeroed Search too.
void search_free(Search *search);

#endif
