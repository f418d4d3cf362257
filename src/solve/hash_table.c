#include "solve/hash_table.h"

enum { FIRST_SIZE = 64 };

typedef struct HashSlot {
    uint32_t name; // 0 in an empty slot
    int value;
} HashSlot;

static HashSlot *find_slot(const HashShard *shard, uint32_t name)
{
    for (uint32_t at = name;; at++) {
        HashSlot *slot = &shard->slots[at & (shard->size - 1)];
        if (slot->name == 0 || slot->name == name)
            return slot;
    }
}

static bool grow(HashShard *shard, Effort *effort)
{
    HashShard grown = {.used = shard->used, .size = shard->size ? 2 * shard->size : FIRST_SIZE};
    grown.slots = effort_check(effort, calloc(grown.size, sizeof *grown.slots));
    if (!grown.slots)
        return false;
    for (uint32_t i = 0; i < shard->size; i++)
        if (shard->slots[i].name)
            *find_slot(&grown, shard->slots[i].name) = shard->slots[i];
    free(shard->slots);
    *shard = grown;
    return true;
}

int *hash_table_at(HashTable *table, Effort *effort, uint64_t hash)
{
    HashShard *shard = &table->shards[hash % HASH_SHARDS];
    if (2 * shard->used >= shard->size && !grow(shard, effort)) {
        table->spare = 0;
        return &table->spare;
    }
    uint32_t name = (uint32_t)(hash >> 32) | 1u << 31;
    HashSlot *slot = find_slot(shard, name);
    shard->used += slot->name == 0;
    slot->name = name;
    return &slot->value;
}

void hash_table_free(HashTable *table)
{
    for (int i = 0; i < HASH_SHARDS; i++)
        free(table->shards[i].slots);
    *table = (HashTable){0};
}
