// A run of a whole pack on one clock, and the player's best of them.
#ifndef GAME_SPLITS_H
#define GAME_SPLITS_H

#include "game/campaign.h"
#include "game/outcome.h"
#include "store/store.h"

enum { MAX_SPLITS = BEST_MAX_VALUES - 1 };

typedef struct {
    int count, done;
    int stages[MAX_SPLITS];
    int ticks[MAX_SPLITS];      // on the clock as each was cleared
    int best_ticks[MAX_SPLITS]; // the same in the best run before this one, or 0
    int deaths;
    bool is_assisted;
    char name[BEST_NAME_SIZE]; // of the best, which holds only while the levels stay as they are
} Splits;

// Over the pack that the stage is in, without its B-sides.
void splits_start(Splits *splits, const Campaign *campaign, const Store *store, int stage);

int splits_clock(const Splits *splits);

// Takes the next level's win. After the last, an unassisted best is saved.
void splits_add(Splits *splits, Store *store, const PlayOutcome *outcome);

#endif
