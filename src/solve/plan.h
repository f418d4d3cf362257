// Chooses the next target, and builds the distance field that leads a search to it. The target is
// the goal or, if the path there has gates, first an item that opens them, or a gate to blast.
#ifndef SOLVE_PLAN_H
#define SOLVE_PLAN_H

#include "core/tile.h"
#include "solve/bot.h"
#include "solve/coin_reach.h"
#include "solve/distance_field.h"

// Where the graph has no path, a tile through the air costs this much, so that nearness wins.
enum { NO_PATH_TICKS_PER_TILE = 40, NO_SUBGOAL = -1 };

typedef enum {
    TARGET_WIN,
    TARGET_VIA,
    TARGET_TAKE, // a coin or an item
    TARGET_CHECKPOINT,
    TARGET_FIGHT, // a boss that keeps the goal shut
    TARGET_OPEN,  // a gate, by using an item near it
} TargetKind;

typedef struct {
    TargetKind kind;
    Spot at;
} Target;

// Most of these make a plan differ from one that has failed.
typedef struct {
    int items_to_skip;    // so many of the nearest coins or items are passed over
    bool skips_graph;     // the estimate is just the columns to the nearest goal
    bool takes_power_ups; // that are nearer than the target, which keeps the graph to one mode
    bool ignores_via;     // and uses no gate as a subgoal
    bool stocks_up;       // takes an item for every gate ahead, not only the next
    uint64_t seed;  // unless 0, an item is used from a random place in reach, not from the nearest
    int most_ticks; // unless 0, a target that is further counts as out of reach
    bool seeks_nearest; // with no path, any detour is worth making to get nearer
} PlanOptions;

typedef enum {
    PLAN_COIN_REACH,   // over the whole graph
    PLAN_FORWARD,      // from the player, until the target is found
    PLAN_RETURN_CHECK, // from an item, to see whether there is a path back
    PLAN_AIR_DISTANCE, // from the target, if the graph has no path to it
    PLAN_BACKWARD,     // from the target, which gives the estimates
    PLAN_DONE,
} PlanPhase;

typedef struct {
    // These hold once the plan is done.
    Target target;
    bool has_path;         // if not, the field leads as near to the target as the graph goes
    bool falls_short;      // it does, or `target` is only for a gate on the way there
    ItemKind missing_item; // is needed for a gate on the path, and is out of reach
    DistanceField from_player, to_target;
    AirDistance air;

    NavGraph *graph;
    EdgeCosts costs;
    Bot bot;
    Target goal;
    PlanOptions options;
    PlanPhase phase;
    int start_node, target_node;
    int limit_ticks, cursor;
    ItemKind wanted_item; // any one of this kind will do, and `target` is yet to be chosen
    bool is_fetching[ITEM_COUNT], is_unobtainable[ITEM_COUNT];
    Spots skipped;
    DistanceField from_items; // that were found to have no path back
    bool allows_no_return;
    bool bounces_on_enemies; // from when a plan first finds no path without, until it is unset
    bool guards_coins;       // the target and the way there must leave `coins_left` within reach
    bool is_urgent;          // only `urgent_coins` are wanted
    Spot last_no_return;
    CoinReach coin_reach;
    CoinSet coins_left;
    Spots urgent_coins; // set by the caller: each is taken as soon as that strands no other
    int subgoal;        // which of the graph's `gates_to_goal` is the temporary goal
} Plan;

// The plan must not be moved afterwards. Plans may share a graph, and last until it is cleared.
void plan_start(Plan *plan, NavGraph *graph);
void plan_free(Plan *plan);

// The graph's nav level must be finished. The bot's journal must keep its marks.
void plan_begin(Plan *plan, const Bot *bot, Target goal, PlanOptions options);
bool plan_work(Plan *plan);

// The ticks from the player to the target, or TOO_FAR. `lift_ticks`, if not NULL, gets a
// penalty for how far a lift would be from where the next flight needs it.
int plan_estimate(const Plan *plan, const World *world, int *lift_ticks);

// What it costs to be at a spot from which there is no path.
int plan_air_ticks(const Plan *plan, Spot at);

// The ticks that are left at a node that meets the target; else TOO_FAR.
int plan_ticks_to_meet(const Plan *plan, int node);

// The Manhattan distance from the player to the target.
double plan_tiles_away(const Plan *plan, const World *world);

// The item that opens the target, if that is a gate.
ItemInfo plan_item_use(const Plan *plan);

bool target_is_met(Target target, const Bot *since, const Bot *bot);

static inline bool plan_is_met(const Plan *plan, const Bot *bot)
{
    return target_is_met(plan->target, &plan->bot, bot);
}

// A search got no further than this world, so later plans avoid the next part of the path.
void plan_avoid_obstacle(Plan *plan, const World *world);

// ---- plan_gates.c

typedef struct {
    int counts[ITEM_COUNT]; // by the item that opens them
    ItemKind missing_item;  // for the first gate that the player has too few items for
    int first_to_open;      // the cell of the first gate that an item must be used on, or -1
} PathGates;

// On the path to `target_node`, and beyond a subgoal. A path to the goal sets `gates_to_goal`.
PathGates plan_gates_on_path(Plan *plan);

int plan_next_subgoal(const Plan *plan);
Target plan_subgoal_target(const Plan *plan);
bool plan_aims_at_subgoal(const Plan *plan);

#endif
