#include "store/records.h"

#include "core/tape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LEVELS = 20000,
    MAX_FIGURE = 9999999, // so that totals cannot overflow
    MAX_MARKS = 2000,
    MARK_NAME_SIZE = 256
};

static const char *const mark_keys[MARK_KIND_COUNT] = {"cleared", "flag"};

// Where the level is, or would go.
static int find_level(const Records *records, uint64_t identity)
{
    int low = 0, high = records->level_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (records->levels[middle].identity < identity)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Records *records, int at, uint64_t identity)
{
    return at < records->level_count && records->levels[at].identity == identity;
}

LevelRecord records_get(const Records *records, uint64_t identity)
{
    int at = find_level(records, identity);
    return is_at(records, at, identity) ? records->levels[at].record : (LevelRecord){0};
}

static bool insert_level(Records *records, int at, uint64_t identity)
{
    if (records->level_count == MAX_LEVELS)
        return false;
    RecordedLevel *levels = array_reserve(records->levels, &records->level_capacity,
                                          records->level_count + 1, sizeof *levels);
    if (!levels)
        return false;
    memmove(levels + at + 1, levels + at, (size_t)(records->level_count++ - at) * sizeof *levels);
    levels[at] = (RecordedLevel){.identity = identity};
    records->levels = levels;
    return true;
}

LevelRecord record_of_run(const World *world, bool is_counted)
{
    LevelRecord record = {.cleared = world->won, .deaths = world->deaths};
    if (world->won)
        record.big_coins = world->progress.big_coins;
    if (!world->won || !is_counted)
        return record;
    record.best_ticks = world->tick;
    record.coins = world->progress.coins;
    record.score = world->progress.score;
    const int big_coin_count = world->level->tile_counts[TILE_BIG_COIN];
    bool has_all = big_coin_count ? record.big_coins == big_coin_count
                                  : record.coins == world->level->coin_count;
    if (has_all && record.deaths == 0)
        record.flawless_ticks = world->tick;
    return record;
}

// 0 is no time.
static int better_time(int a, int b)
{
    return a > 0 && b > 0 ? min_int(a, b) : max_int(a, b);
}

bool records_merge(Records *records, uint64_t identity, LevelRecord record)
{
    int at = find_level(records, identity);
    if (!is_at(records, at, identity) && !insert_level(records, at, identity))
        return false;
    LevelRecord *kept = &records->levels[at].record;
    kept->cleared |= record.cleared;
    kept->best_ticks = better_time(kept->best_ticks, record.best_ticks);
    kept->flawless_ticks = better_time(kept->flawless_ticks, record.flawless_ticks);
    kept->big_coins = clamp_int(record.big_coins, kept->big_coins, MAX_FIGURE);
    kept->coins = clamp_int(record.coins, kept->coins, MAX_FIGURE);
    kept->score = clamp_int(record.score, kept->score, MAX_FIGURE);
    kept->deaths = clamp_int(record.deaths, kept->deaths, MAX_FIGURE);
    return true;
}

bool records_set_time(Records *records, uint64_t identity, int ticks)
{
    if (!records_merge(records, identity, (LevelRecord){.cleared = ticks > 0}))
        return false;
    LevelRecord *record = &records->levels[find_level(records, identity)].record;
    record->best_ticks = ticks;
    if (ticks == 0 || record->flawless_ticks < ticks)
        record->flawless_ticks = 0;
    return true;
}

// A name may come from a file's, so it is made fit for a line of its own.
static void spell_mark(Text name, char spelt[MARK_NAME_SIZE])
{
    size_t size = name.size < MARK_NAME_SIZE ? name.size : MARK_NAME_SIZE - 1;
    for (size_t i = 0; i < size; i++)
        spelt[i] = (char)((unsigned char)name.bytes[i] <= ' ' ? '_' : name.bytes[i]);
    spelt[size] = '\0';
}

bool records_has_mark(const Records *records, MarkKind kind, const char *name)
{
    char spelt[MARK_NAME_SIZE];
    spell_mark(text_of(name), spelt);
    for (int i = 0; i < records->mark_count; i++)
        if (records->marks[i].kind == kind && strcmp(records->marks[i].name, spelt) == 0)
            return true;
    return false;
}

static bool add_mark(Records *records, MarkKind kind, Text name)
{
    char spelt[MARK_NAME_SIZE];
    spell_mark(name, spelt);
    if (records_has_mark(records, kind, spelt))
        return true;
    if (records->mark_count == MAX_MARKS)
        return false;
    Mark *marks = array_reserve(records->marks, &records->mark_capacity, records->mark_count + 1,
                                sizeof *marks);
    if (!marks)
        return false;
    records->marks = marks;
    char *copy = strdup(spelt);
    if (copy)
        marks[records->mark_count++] = (Mark){.kind = kind, .name = copy};
    return copy != NULL;
}

bool records_add_mark(Records *records, MarkKind kind, const char *name)
{
    return add_mark(records, kind, text_of(name));
}

static bool read_level(Records *records, Text rest)
{
    uint64_t identity = 0;
    LevelRecord record = {0};
    int cleared = 0;
    if (!text_take_hash(&rest, &identity) || !save_take_number(&rest, "cleared", &cleared) ||
        !save_take_number(&rest, "ticks", &record.best_ticks) ||
        !save_take_number(&rest, "coins", &record.coins) ||
        !save_take_number(&rest, "score", &record.score) ||
        !save_take_number(&rest, "deaths", &record.deaths))
        return false;
    // Release 1.0.0 wrote neither.
    if (rest.size > 0 && (!save_take_number(&rest, "big", &record.big_coins) ||
                          !save_take_number(&rest, "flawless", &record.flawless_ticks)))
        return false;
    record.cleared = cleared;
    return rest.size == 0 && record.best_ticks <= TAPE_MAX_TICKS &&
           records_merge(records, identity, record);
}

static bool read_record(void *records, SaveLine line, Faults *faults)
{
    (void)faults;
    int kind = text_index_in(line.key, mark_keys, MARK_KIND_COUNT);
    if (kind >= 0)
        return add_mark(records, (MarkKind)kind, line.value);
    if (text_is(line.key, "level"))
        return read_level(records, line.value);
    return bests_read(&((Records *)records)->bests, line);
}

const SaveFormat records_format = {.kind = "progress", .read = read_record};

void records_write(FILE *out, const void *records)
{
    const Records *all = records;
    save_write_start(&records_format, out);
    for (int i = 0; i < all->level_count; i++) {
        LevelRecord record = all->levels[i].record;
        fprintf(out,
                "level: %016" PRIx64
                " cleared=%d ticks=%d coins=%d score=%d deaths=%d big=%d flawless=%d\n",
                all->levels[i].identity, record.cleared, record.best_ticks, record.coins,
                record.score, record.deaths, record.big_coins, record.flawless_ticks);
    }
    for (int i = 0; i < all->mark_count; i++)
        fprintf(out, "%s: %s\n", mark_keys[all->marks[i].kind], all->marks[i].name);
    bests_write(out, &all->bests);
    save_write_end(out);
}

void records_free(Records *records)
{
    for (int i = 0; i < records->mark_count; i++)
        free(records->marks[i].name);
    free(records->marks);
    bests_free(&records->bests);
    free(records->levels);
    *records = (Records){0};
}
