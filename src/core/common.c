#include "core/common.h"

#include <limits.h>
#include <stdlib.h>

void *array_reserve(void *items, int *capacity, int wanted, size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    if (wanted > INT_MAX / 2)
        return NULL;
    int grown = max_int(max_int(wanted, 16), *capacity * 2);
    items = realloc(items, (size_t)grown * item_size);
    if (items)
        *capacity = grown;
    return items;
}
