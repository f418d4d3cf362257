// Counts how often each hash has been seen. A zeroed Tally is empty.
#ifndef SOLVE_TALLY_H
#define SOLVE_TALLY_H

#include "solve/effort.h"

// Each shard grows by itself, so growing never takes long enough to delay a frame.
enum {
    TALLY_SHARDS = 128
};

typedef struct {
    uint64_t *slots; // most of a hash above its count; 0 when free
    uint32_t used, size;
} Shard;

typedef struct {
    Shard shards[TALLY_SHARDS];
    size_t bytes;
} Tally;

// Counts the hash, and returns how often it had been seen before.
int tally_add(Tally *tally, Effort *effort, uint64_t hash);

void tally_free(Tally *tally);

#endif
