// One run of a level by a model of a practised player, on a simulated keyboard and the game's own
// key code. It knows the level and aims each press at the middle of its window, but every press is
// early or late by chance, and it sees each mistake only a reaction later.
#ifndef RATE_MODEL_PLAYER_H
#define RATE_MODEL_PLAYER_H

#include "rate/manoeuvre.h"
#include "solve/hash_table.h"

// From a study of people playing a one-button game (Isaksen, Gopstein and Nealen, 2015). The limit
// of seven presses a second is BOT_PRESS_GAP_TICKS.
enum { MODEL_ERROR_MS = 50, MODEL_REACTION_MS = 280 };

enum {
    MODEL_MOST_DEATHS = 40, // it then gives up
    MODEL_MOST_COMMITTED = 8,
};

// What it keeps of the way that it has come. A death takes it back to the checkpoint's.
typedef struct {
    int presses;
    double risk;      // of its presses, summed, if it `weighs_risks`
    int window_ticks; // of the tightest
    Spot tight_at;
    int via, deaths;
} ModelTally;

typedef struct {
    Hands hands;
    int error_ms; // the standard deviation of its timing
    uint64_t seed;
    bool weighs_risks;
} ModelOptions;

// The world points into it, so it must not be moved. It starts zeroed, and can be started again.
typedef struct {
    Bot bot;
    bool has_given_up;
    ModelTally tally;
    Spot died_at; // if the last model_player_work ended in a death
    bool has_just_died;
    Effort effort; // of all its runs, but for planning

    Replanner *replanner;
    Journal journal;
    ModelOptions options; // the seed moves on with each draw
    Manoeuvres known;     // from all its runs
    Manoeuvre doing;      // of which the inputs from `next` on can still be changed
    int next;
    BotInput committed[MODEL_MOST_COMMITTED]; // those that come too soon for that
    int committed_count;
    int last_input_tick; // as really made
    Bot expected;        // where it believes that it will be once it has reacted
    int journal_count;   // without what `expected` has changed
    int approach;        // of the plan being made; -1 while it plays
    int failures;        // of plans, in a row
    int restarts;
    HashTable visited;               // places, in this life
    int new_place_tick, inputs_here; // the inputs since then
    ModelTally saved;                // at the last checkpoint
} ModelPlayer;

// The replanner must be for this level.
void model_player_start(ModelPlayer *player, const Level *level, Replanner *replanner,
                        ModelOptions options);

// Plans or plays a little. True once it has won or given up.
bool model_player_work(ModelPlayer *player);

void model_player_free(ModelPlayer *player);

#endif
