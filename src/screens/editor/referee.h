// Asks the solver, a little at a time, whether a level can be finished, and then whether fairly.
// A zeroed Referee is idle.
#ifndef SCREENS_EDITOR_REFEREE_H
#define SCREENS_EDITOR_REFEREE_H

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
} Referee;

// The level must have no faults, and stay unchanged until referee_stop.
void referee_start(Referee *referee, const Level *level);
void referee_stop(Referee *referee);

bool referee_is_working(const Referee *referee);
bool referee_fell_short(const Referee *referee);

// Works for a millisecond or two.
void referee_advance(Referee *referee);

void referee_free(Referee *referee);

#endif
