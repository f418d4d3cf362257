// A map from hashes to integers. A zeroed HashTable is empty.
#ifndef SOLVE_HASH_TABLE_H
#define SOLVE_HASH_TABLE_H

#include "solve/effort.h"

// Each grows by itself, so that no one slice of a search has to move the whole table.
enum { HASH_SHARDS = 16 };

typedef struct {
    struct HashSlot *slots;
    uint32_t used, size;
} HashShard;

typedef struct {
    HashShard shards[HASH_SHARDS];
    int spare; // given out when memory runs out
} HashTable;

// The value for a well-mixed hash, which starts as 0. The pointer lasts until the next call.
int *hash_table_at(HashTable *table, Effort *effort, uint64_t hash);

void hash_table_free(HashTable *table);

#endif
