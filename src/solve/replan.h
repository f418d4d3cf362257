// Plans a short way ahead from wherever a bot has got to, again and again, as a player who makes
// mistakes must. The level's graph, and the way to the goal, are kept from one call to the next.
//
//     Replanner *replanner = replanner_new(&level);
//     while (!bot.world.won) {
//         replan_begin(replanner, &bot, options);
//         while (!replan_work(replanner))
//             answer_keys();
//         play some of replan_result(replanner)->inputs, well or badly;
//     }
//     replanner_free(replanner);
#ifndef SOLVE_REPLAN_H
#define SOLVE_REPLAN_H

#include "solve/bot.h"

typedef struct {
    int ahead_ticks;    // it ends on the first footing that is this much nearer; 0 for no limit
    int patience_steps; // it gives up after so many without getting further
    int window_ticks;   // that each input must have; 0 for none, which is much quicker
    int move_ticks;     // how finely inputs are timed; 0 for 6
    bool measures;      // sets each input's `early_ticks` and `late_ticks`, up to 8 each
    bool uses_items;    // on enemies too
} ReplanOptions;

typedef struct {
    // It got ahead, won, or met a target on the way such as a key. If not, the inputs lead to the
    // furthest footing that it found, if any.
    bool succeeded;
    BotInputs inputs;
    int end_tick;
    int64_t steps; // used by all calls so far
} Replan;

typedef struct Replanner Replanner;

// NULL when memory runs out. The level must outlive it.
Replanner *replanner_new(const Level *level);
void replanner_free(Replanner *replanner);

// The first input may come at once, so keep BOT_PRESS_GAP_TICKS since the last. The bot's journal
// is used until the work is finished, and is then as it was.
void replan_begin(Replanner *replanner, const Bot *bot, ReplanOptions options);

// Does a little, and returns true once it is finished.
bool replan_work(Replanner *replanner);

// Its `steps` are always current, and the rest once the work is finished.
const Replan *replan_result(const Replanner *replanner);

// Equal for bots that have the same way ahead of them. The replanner must have made a plan.
uint64_t replan_situation(const Replanner *replanner, const Bot *bot);

// Roughly, from there to what the last plan was heading for.
int replan_ticks_left(const Replanner *replanner, const World *world);

#endif
