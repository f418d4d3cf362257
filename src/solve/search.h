// One round of best-first search, from a moment to the end of an errand.
//
// Moments are ranked by the time spent, plus a multiple of the plan's estimate of the time left,
// plus a toll that grows with each try at the same thing; the toll is what gets it out of dead ends
// that the chart does not know of. Taking a key or opening a gate starts a new stage, with a plan
// and a queue of its own. The newest stage is worked until it stalls; then earlier ones get turns.
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/plan.h"
#include "solve/tally.h"

typedef struct {
    Style style;
    int patience_steps; // it gives up after so many without getting further
    bool bombs_freely;  // and not only where the plan says
} Round;

typedef LIST_OF(uint8_t) Moves;

// How far a search got.
typedef struct {
    int depth;      // in stages
    int ticks_left; // in that stage, by the plan's estimate
} Headway;

static inline bool headway_beats(Headway a, Headway b)
{
    return a.depth != b.depth ? a.depth > b.depth : a.ticks_left < b.ticks_left;
}

typedef struct {
    Plan *plan;
    Effort *effort;
    Round round;
    bool succeeded;
    Headway headway;

    Journal *journal;
    int journal_start;
    LIST_OF(struct Node) nodes;
    LIST_OF(uint64_t) pilots; // those of the nodes, packed
    LIST_OF(struct Stage) stages;
    int stage;          // the one being worked
    int queued;         // in all stages
    int best_node;      // the end of the route, or the furthest yet
    int64_t headway_at; // in steps
    Tally moments, attempts;
} Search;

// The root's journal is used, and put back as it was by search_free.
void search_begin(Search *search, Plan *plan, const Pilot *root, Round round);
bool search_work(Search *search);

// Takes a zeroed Search too.
void search_free(Search *search);

// Replaces `moves` with those that succeeded, or else got furthest.
void search_moves(const Search *search, Moves *moves);

// Lets the plan learn from where this round got stuck.
void search_regret(const Search *search);

#endif
