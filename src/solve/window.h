// How far an input can be mistimed. It is moved by a tick at a time, with the inputs after it
// either left alone or moved along. That works if the player, alive, still has a footing about as
// far on as the route's next one, at about the same time.
#ifndef SOLVE_WINDOW_H
#define SOLVE_WINDOW_H

#include "solve/plan.h"

enum {
    FAIR_WINDOW_TICKS = 6,                      // 100 ms
    WINDOW_MOST_SHIFT = BOT_PRESS_GAP_TICKS - 1 // so that inputs keep their order
};

// A part of a route. Playing it leaves the journal as it was.
typedef struct {
    const Bot *start;
    BotInput *inputs; // all those from the start to the end
    int count;
    const Bot *end; // on its feet, or at the goal
    const Plan *plan;
} RoutePart;

// Sets `early_ticks` and `late_ticks` of one input, and returns the ticks in its window. It stops
// looking once it has found `enough`.
int window_measure(const RoutePart *part, int index, int enough, Effort *effort);

#endif
