#include "solve/census.h"

#include <stdlib.h>

enum { COUNT_BITS = 16, MAX_COUNT = (1 << COUNT_BITS) - 1, FIRST_SIZE = 16 };

static uint64_t *find_slot(const Shard *shard, uint64_t hash)
{
    uint64_t name = hash >> COUNT_BITS;
    for (uint64_t at = name;; at++) {
        uint64_t *slot = &shard->slots[at & (shard->size - 1)];
        if (*slot == 0 || *slot >> COUNT_BITS == name)
            return slot;
    }
}

static bool grow(Census *census, Shard *shard, Effort *effort)
{
    Shard grown = {.used = shard->used, .size = shard->size ? 2 * shard->size : FIRST_SIZE};
    grown.slots = effort_check(effort, calloc(grown.size, sizeof *grown.slots));
    if (!grown.slots)
        return false;
    for (uint32_t i = 0; i < shard->size; i++)
        if (shard->slots[i])
            *find_slot(&grown, shard->slots[i]) = shard->slots[i];
    census->bytes += (grown.size - shard->size) * sizeof *grown.slots;
    free(shard->slots);
    *shard = grown;
    return true;
}

int census_add(Census *census, Effort *effort, uint64_t hash)
{
    Shard *shard = &census->shards[hash % CENSUS_SHARDS];
    if (4 * shard->used >= 3 * shard->size && !grow(census, shard, effort))
        return MAX_COUNT;
    uint64_t *slot = find_slot(shard, hash);
    int count = (int)(*slot & MAX_COUNT);
    shard->used += count == 0;
    *slot = hash >> COUNT_BITS << COUNT_BITS | (uint64_t)min_int(count + 1, MAX_COUNT);
    return count;
}

void census_free(Census *census)
{
    for (int i = 0; i < CENSUS_SHARDS; i++)
        free(census->shards[i].slots);
    *census = (Census){0};
}
