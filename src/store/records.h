// The progress file:
//
//     tildehop-progress: 1
//     level: 9f3a61c07be2d548 cleared=1 ticks=812 coins=12 score=120 deaths=3 big=2 flawless=0
//     cleared: 1-1-first-steps
//     flag: story-seen
//     end
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "core/world.h"
#include "store/bests.h"

// Zeroed for a level that was never played.
typedef struct {
    bool cleared;       // with or without assists
    int best_ticks;     // 0 until it is cleared without them
    int coins, score;   // the most in any such clear
    int flawless_ticks; // the best with no death and every big coin (if none, every coin), or 0
    int big_coins;      // the most in any clear, even with assists
    int deaths;         // in all runs together
} LevelRecord;

typedef struct {
    uint64_t identity;
    LevelRecord record;
} RecordedLevel;

typedef enum { MARK_CLEARED, MARK_FLAG, MARK_KIND_COUNT } MarkKind;

typedef struct {
    MarkKind kind;
    char *name;
} Mark;

// A zeroed Records is empty.
typedef struct {
    RecordedLevel *levels; // in order of identity
    int level_count, level_capacity;
    Mark *marks; // by kind, and then name
    int mark_count, mark_capacity;
    Bests bests;
} Records;

// Reads into a Records, merging with what it holds.
extern const SaveFormat records_format;

// A Writer of a Records.
void records_write(FILE *out, const void *records);

LevelRecord records_get(const Records *records, uint64_t identity);

// What the run that led to this world earns. `is_counted` is false if it had assists.
LevelRecord record_of_run(const World *world, bool is_counted);

// Keeps the better of each figure, and the greater count of deaths. False when there is no room.
bool records_merge(Records *records, uint64_t identity, LevelRecord record);

// Even if it is slower than the one held, or 0. False when there is no room.
bool records_set_time(Records *records, uint64_t identity, int ticks);

bool records_has_mark(const Records *records, MarkKind kind, const char *name);
bool records_add_mark(Records *records, MarkKind kind, const char *name);

void records_free(Records *records);

#endif
