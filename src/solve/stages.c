#include "solve/stages.h"

#include <stdlib.h>

enum { DEPTH_PER_STALL = 2 };

Stage *stages_enter(Stages *stages, Effort *effort, Situation situation, int node, int value)
{
    int at = 0;
    while (at < stages->list.count &&
           !situation_equals(stages->list.items[at].situation, situation))
        at++;
    bool is_new = at == stages->list.count;
    if (is_new) {
        const Stage *from = at ? stages_current(stages) : NULL;
        int depth = from ? from->depth + (from->situation.lasting != situation.lasting) : 0;
        LIST_ADD(effort, &stages->list,
                 (Stage){.situation = situation, .depth = depth, .least_ticks_left = INT32_MAX});
        if (effort->out_of_memory)
            return NULL;
    }
    Stage *stage = &stages->list.items[at];
    stage->entry = node;
    stages->queued++;
    heap_push(&stage->queue, effort, (HeapItem){INT32_MIN, value});
    return is_new ? stage : NULL;
}

void stages_push(Stages *stages, Effort *effort, HeapItem item)
{
    stages->queued++;
    heap_push(&stages_current(stages)->queue, effort, item);
}

HeapItem stages_pop(Stages *stages)
{
    stages->queued--;
    return heap_pop(&stages_current(stages)->queue);
}

bool stages_choose(Stages *stages, Effort *effort)
{
    int before = stages->current, best_merit = INT32_MIN;
    for (int i = 0; i < stages->list.count; i++) {
        const Stage *stage = &stages->list.items[i];
        int merit = stage->depth - DEPTH_PER_STALL * stage->stalls;
        if (stage->queue.count > 0 &&
            (merit > best_merit ||
             (merit == best_merit && stage->entry > stages_current(stages)->entry))) {
            stages->current = i;
            best_merit = merit;
        }
    }
    effort->steps += stages->list.count / GLANCES_PER_STEP;
    return stages->current != before;
}

void stages_free(Stages *stages)
{
    for (int i = 0; i < stages->list.count; i++)
        heap_free(&stages->list.items[i].queue);
    free(stages->list.items);
    *stages = (Stages){0};
}
