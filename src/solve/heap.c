#include "solve/heap.h"

#include <stdlib.h>

// Key and value are packed so that one comparison orders both.
#define KEY_UNIT ((int64_t)1 << 32)

void heap_push(Heap *heap, Effort *effort, HeapItem item)
{
    int64_t packed = item.key * KEY_UNIT + (INT32_MAX - item.value);
    int at = heap->count;
    LIST_ADD(effort, heap, packed);
    if (at == heap->count)
        return;
    for (; at > 0 && heap->items[(at - 1) / 2] > packed; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = packed;
}

HeapItem heap_pop(Heap *heap)
{
    int64_t *items = heap->items;
    int64_t least = items[0], last = items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += items[child + 1] < items[child];
        if (items[child] >= last)
            break;
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    int32_t low = (int32_t)(least & INT32_MAX);
    return (HeapItem){.key = (int32_t)((least - low) / KEY_UNIT), .value = INT32_MAX - low};
}

void heap_free(Heap *heap)
{
    free(heap->items);
    *heap = (Heap){0};
}
