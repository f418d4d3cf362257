#include "solve/stages.h"

#include <stdlib.h>

enum {
    DEPTH_PER_STALL = 2
};

void stages_enter(Stages *stages, Effort *effort, uint64_t situation, int node, int value)
{
    int at = stages->list.count - 1;
    while (at >= 0 && stages->list.items[at].situation != situation)
        at--;
    if (at < 0) {
        at = stages->list.count;
        int depth = at ? stages_current(stages)->depth + 1 : 0;
        LIST_ADD(effort, &stages->list,
                 (Stage){.situation = situation, .depth = depth, .least_ticks_left = INT32_MAX});
        if (effort->out_of_memory)
            return;
    }
    Stage *stage = &stages->list.items[at];
    stage->entry = node;
    stages->queued++;
    heap_push(&stage->queue, effort, (HeapItem){INT32_MIN, value});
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
        if (stage->queue.count > 0 && merit >= best_merit) {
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
