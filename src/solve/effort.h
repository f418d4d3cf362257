// What a solver has used up. Each part of it has a `_work` function that does a little, adds the
// cost here, and returns true once the part is finished; so all of it can be paused anywhere.
#ifndef SOLVE_EFFORT_H
#define SOLVE_EFFORT_H

#include "core/box.h"

enum {
    BATCH_SIZE = 64,    // of cells or nodes to one `_work` call; each costs a step
    READS_PER_STEP = 16 // lighter work, such as reading down a list
};

typedef struct {
    int64_t steps;
    bool out_of_memory; // something was dropped, so no verdict can be trusted
} Effort;

// Passes on the result of an allocation, noting if it failed.
static inline void *effort_check(Effort *effort, void *memory)
{
    effort->out_of_memory |= !memory;
    return memory;
}

#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

// Adds the item to the end of a LIST_OF, unless memory runs out.
#define LIST_ADD(effort, list, ...)                                                                \
    do {                                                                                           \
        void *grown_ = (list)->items;                                                              \
        if ((list)->count == (list)->capacity)                                                     \
            grown_ = array_reserve(grown_, &(list)->capacity, (list)->count + 1,                   \
                                   sizeof *(list)->items);                                         \
        if (effort_check(effort, grown_)) {                                                        \
            (list)->items = grown_;                                                                \
            (list)->items[(list)->count] = __VA_ARGS__;                                            \
            (list)->count++;                                                                       \
        }                                                                                          \
    } while (0)

typedef LIST_OF(Spot) Spots;
typedef LIST_OF(int) Ints;

#endif
