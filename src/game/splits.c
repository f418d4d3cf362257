#include "game/splits.h"

#include <inttypes.h>
#include <string.h>

// A best's values are the whole time, and then each split.
void splits_start(Splits *splits, const Campaign *campaign, const Store *store, int stage)
{
    memset(splits, 0, sizeof *splits);
    uint64_t identity = 0;
    for (int i = campaign_pack_of(campaign, stage).first; i >= 0 && splits->count < MAX_SPLITS;
         i = campaign_after(campaign, i)) {
        splits->stages[splits->count++] = i;
        identity = hash_mix(identity, campaign_summary(campaign, i).identity);
    }
    snprintf(splits->name, sizeof splits->name, "run-%016" PRIx64, identity);
    const Best *best = store_best(store, splits->name, BEST_LEAST);
    if (best && best->count == splits->count + 1)
        memcpy(splits->best_ticks, best->values + 1, (size_t)splits->count * sizeof *best->values);
}

int splits_clock(const Splits *splits)
{
    return splits->done ? splits->ticks[splits->done - 1] : 0;
}

void splits_add(Splits *splits, Store *store, const PlayOutcome *outcome)
{
    int clock = (int)min_int64((int64_t)splits_clock(splits) + outcome->spent_ticks, INT32_MAX / 2);
    splits->ticks[splits->done++] = clock;
    splits->deaths += outcome->spent_deaths;
    splits->is_assisted |= !outcome->is_counted;
    if (splits->done < splits->count || splits->is_assisted)
        return;
    int values[BEST_MAX_VALUES] = {clock};
    memcpy(values + 1, splits->ticks, (size_t)splits->count * sizeof *values);
    Best best = {.order = BEST_LEAST, .values = values, .count = splits->count + 1};
    memcpy(best.name, splits->name, sizeof best.name);
    store_keep_best(store, &best);
}
