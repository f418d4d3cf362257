// One run of a level by a model of a practised player, on a simulated keyboard and the game's own
// key code. It knows the level and aims each press at the middle of its window, but every press is
// early or late by chance, and it sees each mistake only a reaction later.
#ifndef RATE_MODEL_PLAYER_H
#define RATE_MODEL_PLAYER_H

#include "solve/hash_table.h"
#include "solve/replan.h"

// From a study of people playing a one-button game (Isaksen, Gopstein and Nealen, 2015). The limit
// of seven presses a second is BOT_PRESS_GAP_TICKS.
enum { MODEL_ERROR_MS = 50, MODEL_REACTION_MS = 280 };

enum { MODEL_MOST_DEATHS = 40 }; // it then gives up

typedef struct {
    int ticks; // in the window
    Spot at;
} TightPress;

// The world points into it, so it must not be moved. It starts zeroed, and can be started again.
typedef struct {
    Bot bot;
    bool has_given_up;
    int presses;
    TightPress tightest; // of the presses that it made and lived by
    Spot died_at;        // if the last model_player_work ended in a death
    bool has_just_died;
    Effort effort; // of all its runs, but for planning

    Replanner *replanner;
    Journal journal;
    uint64_t seed;
    int error_ms;
    BotInputs inputs; // those that it means to make, from `next` on
    int next;
    int end_tick;        // of what it has planned
    int last_input_tick; // as really made
    Bot expected;        // where it believes that it will be once it has reacted
    int journal_count;   // without what `expected` has changed
    int approach;        // of the plan being made; -1 while it plays
    int failures;        // of plans, in a row
    int restarts;
    HashTable visited; // places, in this life
    int new_place_tick;
    TightPress tightest_saved; // at the last checkpoint
} ModelPlayer;

// `error_ms` is the standard deviation of its timing. The replanner must be for this level.
void model_player_start(ModelPlayer *player, const Level *level, Replanner *replanner, Hands hands,
                        int error_ms, uint64_t seed);

// Plans or plays a little. True once it has won or given up.
bool model_player_work(ModelPlayer *player);

void model_player_free(ModelPlayer *player);

#endif
