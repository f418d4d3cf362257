// Counts how often each hash has been seen. A zeroed Census is empty.
#ifndef SOLVE_CENSUS_H
#define SOLVE_CENSUS_H

#include "solve/effort.h"

// Each shard grows by itself, so growing never takes long enough to delay a frame.
enum { CENSUS_SHARDS = 128 };

typedef struct {
    uint64_t *slots; // most of a hash above its count; 0 when free
    uint32_t used, size;
} Shard;

typedef struct {
    Shard shards[CENSUS_SHARDS];
    size_t bytes;
} Census;

// Counts the hash, and returns how often it had been seen before.
int census_add(Census *census, Effort *effort, uint64_t hash);

void census_free(Census *census);

#endif
