// Asks the solver, a little at a time, whether a level can be finished, and then whether fairly.
// A zeroed Judge is idle.
#ifndef SCREENS_EDITOR_JUDGE_H
#define SCREENS_EDITOR_JUDGE_H

#include "solve/solve.h"

typedef enum {
    RULING_NONE,
    RULING_SEARCHING,
    RULING_IMPOSSIBLE,
    RULING_UNDECIDED,
    RULING_FINISHABLE, // and still being tried for fairness
    RULING_NOT_FAIR,
    RULING_FAIR,
} Ruling;

typedef struct {
    Ruling ruling;
    char why[160]; // if it fell short
    Spot furthest; // and where
    int ticks;     // of the winning route
    Path trail;    // of the last search to end; kept until the next one does, so as not to flicker
    const Level *level;
    Solver *solver;
    bool is_stale; // a large search is slow to free, so that is not done in answer to a key
} Judge;

// The level must have no faults, and stay unchanged until judge_stop.
void judge_start(Judge *judge, const Level *level);
void judge_stop(Judge *judge);

bool judge_is_working(const Judge *judge);
bool judge_fell_short(const Judge *judge);

// Works for a millisecond or two.
void judge_advance(Judge *judge);

void judge_free(Judge *judge);

#endif
