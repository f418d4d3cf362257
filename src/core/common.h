// Small helpers that every folder uses.
#ifndef CORE_COMMON_H
#define CORE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

// The deadline of something that is not due at all.
#define NEVER_MS INT64_MAX

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

// In place of fmin and fmax, which would load the whole mathematics library: 0.3 MB.
static inline double min_double(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_double(double a, double b)
{
    return a > b ? a : b;
}

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static inline int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

// For "%d coin%s".
static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

// Rounds down without the library call that floor() costs on baseline x86-64.
static inline int floor_int(double value)
{
    int truncated = (int)value;
    return value >= 0 ? truncated : truncated - (value < truncated);
}

// The remainder, never negative.
static inline int wrap_int(int64_t value, int period)
{
    int remainder = (int)(value % period);
    return remainder < 0 ? remainder + period : remainder;
}

// Folds `value` into a hash; also a seeded random number, as hash_mix(seed, counter).
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash + 0x9e3779b97f4a7c15u) * 0xbf58476d1ce4e5b9u ^ value;
    hash = (hash ^ hash >> 32) * 0x94d049bb133111ebu;
    return hash ^ hash >> 29;
}

// A growable array, as in `ARRAY(Point) path`. Zeroed, it is empty.
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, capacity;                                                                       \
    }

// These three are false, with nothing changed, when memory runs out. An item must be an lvalue from
// outside the array; the `?:` only checks its type.
#define ARRAY_PUT(array, at, ...)                                                                  \
    array_insert((void *)&(array).items, &(array).count, &(array).capacity, at,                    \
                 1 ? &(__VA_ARGS__) : (array).items, sizeof(__VA_ARGS__))
#define ARRAY_PUSH(array, ...) ARRAY_PUT(array, (array).count, __VA_ARGS__)
#define ARRAY_RESERVE(array, wanted)                                                               \
    array_grow((void *)&(array).items, &(array).capacity, wanted, sizeof *(array).items)

#define ARRAY_REMOVE(array, at)                                                                    \
    array_remove((array).items, &(array).count, at, sizeof *(array).items)
#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

bool array_grow(void *address_of_items, int *capacity, int wanted, size_t item_size);
bool array_insert(void *address_of_items, int *count, int *capacity, int at, const void *item,
                  size_t item_size);
void array_remove(void *items, int *count, int at, size_t item_size);

#endif
