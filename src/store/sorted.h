// Searching an array that is kept in order.
#ifndef STORE_SORTED_H
#define STORE_SORTED_H

#include "core/common.h"

// Whether a sorted array holds an equal of `item`. `*at` is where that is, or would go.
bool sorted_find(const void *items, int count, const void *item, size_t item_size,
                 int (*compare)(const void *a, const void *b), int *at);

#endif
