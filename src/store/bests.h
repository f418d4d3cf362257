// A player's bests that belong to no one level, as lines of the progress file:
//
//     most: endless 0000000000000000 7
//     least: daily-2027-01-04 9f3a61c07be2d548 2210 1
#ifndef STORE_BESTS_H
#define STORE_BESTS_H

#include "store/save_file.h"

typedef enum { BEST_LEAST, BEST_MOST, BEST_ORDER_COUNT } BestOrder;

enum { BEST_NAME_SIZE = 40, BEST_MAX_VALUES = 1024 };

// It is known by its name and order together.
typedef struct {
    char name[BEST_NAME_SIZE]; // one word
    BestOrder order;
    uint64_t identity; // of the level that it was set on, or 0
    int *values;       // the first is compared, and the rest go with it
    int count;
} Best;

// A zeroed Bests is empty.
typedef struct {
    Best *list; // sorted
    int count, capacity;
} Bests;

// NULL if there is none.
const Best *bests_find(const Bests *bests, const char *name, BestOrder order);

// Keeps a copy, unless the one held is as good. False when there is no room.
bool bests_merge(Bests *bests, const Best *best);

// False if it is not a sound line of theirs.
bool bests_read(Bests *bests, SaveLine line);
void bests_write(FILE *out, const Bests *bests);
void bests_free(Bests *bests);

#endif
