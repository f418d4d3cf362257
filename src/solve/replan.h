// Plans a short way ahead from wherever a bot has got to, again and again, as a player who makes
// mistakes must. The nav graph and a few plans are kept from one call to the next.
//
//     while (!bot.world.won) {
//         replan_begin(replanner, &bot, options);
//         while (!replan_work(replanner))
//             answer_keys();
//         play some of replanner->route, well or badly;
//     }
#ifndef SOLVE_REPLAN_H
#define SOLVE_REPLAN_H

#include "solve/search.h"

enum { CACHED_PLANS = 12 };

typedef struct {
    Plan plan;
    uint64_t situation; // that it was made for
    int graph_clears;   // when it was made
    int64_t used_steps; // when it was last used; 0 if it is of no use
} CachedPlan;

typedef struct {
    // If `search.succeeded`, it gets ahead, wins, or meets a target on the way such as a key. If
    // not, it leads to the furthest footing that was found.
    Route route;
    Search search;
    Effort effort; // of all calls so far. A caller may count its own work here too

    NavGraph graph;
    CachedPlan cache[CACHED_PLANS], *current;
    Bot bot;
    SearchOptions options;
    enum { REPLAN_CHOOSING, REPLAN_PLANNING, REPLAN_SEARCHING, REPLAN_DONE } phase;
} Replanner;

// The replanner must be zeroed, and not be moved afterwards. The level must outlive it.
void replanner_start(Replanner *replanner, const Level *level);
void replanner_free(Replanner *replanner);

// The first input may come at once, so keep BOT_PRESS_GAP_TICKS since the last. The bot's journal
// is used until the work is finished, and is then as it was. Check for `effort.out_of_memory`.
void replan_begin(Replanner *replanner, const Bot *bot, SearchOptions options);
bool replan_work(Replanner *replanner);

// A hash that is equal for bots that have the same things left to do.
uint64_t replan_situation(const Replanner *replanner, const Bot *bot);

// An estimate of the ticks from the world's player to the last plan's target.
int replan_ticks_left(const Replanner *replanner, const World *world);

#endif
