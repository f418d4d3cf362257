// Coarse hashes of a bot, by which a search knows that it has been somewhere before.
#ifndef SOLVE_STATE_HASH_H
#define SOLVE_STATE_HASH_H

#include "solve/bot.h"

typedef struct {
    uint64_t state;   // equal if moves of the given length would go much the same from both
    uint64_t place;   // equal for tries at the same thing, however the body and the hands are
    bool is_changing; // something nearby moves or grows by itself, so waiting may help
} StateHash;

StateHash state_hash(const Bot *bot, int move_ticks);

#endif
