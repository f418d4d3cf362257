// A search's queues. Taking a key, opening a gate and the like start a new stage, whose estimates
// come from a plan of its own and so cannot be ranked against another's. A zeroed Stages is empty.
#ifndef SOLVE_STAGES_H
#define SOLVE_STAGES_H

#include "solve/heap.h"

typedef struct {
    uint64_t lasting; // a hash of what has been done for good
    int bombs;        // carried and lit, which come and go
} Situation;

static inline bool situation_equals(Situation a, Situation b)
{
    return a.lasting == b.lasting && a.bombs == b.bombs;
}

typedef struct {
    Situation situation;
    Heap queue;
    int entry; // the latest node to come into it
    int depth; // lasting changes before it
    int stalls;
    int promised_ticks; // to the end of the errand, or TOO_FAR; more than this is a setback
    int least_ticks_left;
} Stage;

typedef struct {
    LIST_OF(Stage) list;
    int current;
    int queued; // in all of them
} Stages;

static inline Stage *stages_current(const Stages *stages)
{
    return &stages->list.items[stages->current];
}

// Queues `value` at the front of the situation's stage. A new stage follows the current one,
// and is returned; else NULL.
Stage *stages_enter(Stages *stages, Effort *effort, Situation situation, int node, int value);

// These two use the current stage's queue.
void stages_push(Stages *stages, Effort *effort, HeapItem item);
HeapItem stages_pop(Stages *stages);

// Makes current the deepest stage that has work, or an earlier one if that keeps stalling.
// Returns whether the current stage has changed.
bool stages_choose(Stages *stages, Effort *effort);

void stages_free(Stages *stages);

#endif
