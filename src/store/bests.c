#include "store/bests.h"

#include "store/sorted.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BESTS = 30000 };

static const char *const order_keys[BEST_ORDER_COUNT] = {"least", "most"};

static int compare(const void *first, const void *second)
{
    const Best *a = first, *b = second;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : (int)a->order - (int)b->order;
}

static bool find(const Bests *bests, const Best *like, int *at)
{
    return sorted_find(bests->list, bests->count, like, sizeof *like, compare, at);
}

const Best *bests_find(const Bests *bests, const char *name, BestOrder order)
{
    Best wanted = {.order = order};
    snprintf(wanted.name, sizeof wanted.name, "%s", name);
    int at = 0;
    return find(bests, &wanted, &at) ? &bests->list[at] : NULL;
}

static bool open_place(Bests *bests, int at)
{
    const Best empty = {0};
    return bests->count < MAX_BESTS &&
           ARRAY_INSERT(bests->list, bests->count, bests->capacity, at, empty);
}

bool bests_merge(Bests *bests, const Best *best)
{
    int at = 0;
    const Best *held = find(bests, best, &at) ? &bests->list[at] : NULL;
    if (held && (best->order == BEST_LEAST ? held->values[0] <= best->values[0]
                                           : held->values[0] >= best->values[0]))
        return true;
    size_t size = (size_t)best->count * sizeof *best->values;
    int *values = best->count <= BEST_MAX_VALUES ? malloc(size) : NULL;
    if (!values || (!held && !open_place(bests, at))) {
        free(values);
        return false;
    }
    free(bests->list[at].values);
    bests->list[at] = *best;
    bests->list[at].values = memcpy(values, best->values, size);
    return true;
}

bool bests_read(Bests *bests, SaveLine line)
{
    int order = text_index_in(line.key, order_keys, BEST_ORDER_COUNT), values[BEST_MAX_VALUES];
    Best best = {.values = values};
    Text rest = line.value, word;
    if (order < 0 || !text_take_word(&rest, " ", &word) || word.size >= BEST_NAME_SIZE ||
        !text_take_hash(&rest, &best.identity))
        return false;
    best.order = (BestOrder)order;
    text_copy_without_controls(best.name, word);
    while (text_take_word(&rest, " ", &word))
        if (best.count == BEST_MAX_VALUES || !text_to_int(word, &values[best.count++]))
            return false;
    return best.count > 0 && !strchr(best.name, ' ') && bests_merge(bests, &best);
}

void bests_write(FILE *out, const Bests *bests)
{
    for (int i = 0; i < bests->count; i++) {
        const Best *best = &bests->list[i];
        fprintf(out, "%s: %s %016" PRIx64, order_keys[best->order], best->name, best->identity);
        for (int j = 0; j < best->count; j++)
            fprintf(out, " %d", best->values[j]);
        fputc('\n', out);
    }
}

void bests_free(Bests *bests)
{
    for (int i = 0; i < bests->count; i++)
        free(bests->list[i].values);
    free(bests->list);
    *bests = (Bests){0};
}
