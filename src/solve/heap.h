// A priority queue of integers. A zeroed Heap is empty.
#ifndef SOLVE_HEAP_H
#define SOLVE_HEAP_H

#include "solve/effort.h"

typedef LIST_OF(int64_t) Heap;

typedef struct {
    int32_t key, value; // the value is never negative
} HeapItem;

void heap_push(Heap *heap, Effort *effort, HeapItem item);

// The least key and, of those, the greatest value. The heap must not be empty.
HeapItem heap_pop(Heap *heap);

void heap_free(Heap *heap);

#endif
