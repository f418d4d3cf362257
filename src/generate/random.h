// Seeded choices that are the same on every machine.
#ifndef GENERATE_RANDOM_H
#define GENERATE_RANDOM_H

#include "core/common.h"

typedef struct {
    uint64_t seed, draws;
} Random;

// From 0 to count - 1.
static inline int random_below(Random *random, int count)
{
    return (int)(hash_mix(random->seed, ++random->draws) % (uint64_t)count);
}

#endif
