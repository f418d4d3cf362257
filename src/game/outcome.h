// How a run of one level ended.
#ifndef GAME_OUTCOME_H
#define GAME_OUTCOME_H

#include "core/run.h"
#include "store/records.h"

typedef struct {
    Result result;
    int coins;
    int spent_ticks, spent_deaths; // with those of the runs that were started over
    LevelRecord earned;            // by this run alone
    LevelRecord before;            // the level's record, as it was
    bool is_best;                  // a new best time
    bool is_counted;               // it could set a record: whole, and with no assist
} PlayOutcome;

#endif
