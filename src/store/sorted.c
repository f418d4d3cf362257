#include "store/sorted.h"

bool sorted_find(const void *items, int count, const void *item, size_t item_size,
                 int (*compare)(const void *a, const void *b), int *at)
{
    *at = 0;
    for (int end = count; *at < end;) {
        const int middle = (*at + end) / 2;
        const int order = compare((const char *)items + (size_t)middle * item_size, item);
        if (order == 0) {
            *at = middle;
            return true;
        }
        if (order < 0)
            *at = middle + 1;
        else
            end = middle;
    }
    return false;
}
