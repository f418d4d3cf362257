#include "solve/plan.h"

#include "core/body.h"
#include "core/terrain.h"

#include <string.h>

enum {
    GATE_TICKS = 60,           // added for each move through a gate
    AVOIDED_GATE_TICKS = 3000, // instead, when there may be too few items to open it
    BOUNCE_TICKS = 300,        // for needing an enemy to be in the right place

    MARGIN_TICKS = 90,      // how far past the target the graph is explored
    COIN_MARGIN_TICKS = 20, // enough for a short leg, where no path back need be found

    SMALL_LEVEL_TILES = 4000, // a few screens, whose whole graph is quick to explore
};

void plan_start(Plan *plan, NavGraph *graph)
{
    *plan = (Plan){.graph = graph};
    plan->from_player = plan->to_target = plan->from_items =
        (DistanceField){.graph = graph, .costs = &plan->costs};
    plan->to_target.backward_over = &plan->from_player;
}

void plan_free(Plan *plan)
{
    distance_field_free(&plan->from_player);
    distance_field_free(&plan->to_target);
    distance_field_free(&plan->from_items);
    air_distance_free(&plan->air);
    ARRAY_FREE(plan->costs.bad_gates);
    ARRAY_FREE(plan->skipped);
    ARRAY_FREE(plan->urgent_coins);
    ARRAY_FREE(plan->coin_reach.by_node);
}

static bool is_avoided(const Plan *plan, Spot at)
{
    return plan->costs.held && spot_equals(plan->costs.held->at, at);
}

static bool is_wanted(const Plan *plan, Spot at)
{
    Tile tile = level_tile(plan->graph->level.real, at.x, at.y);
    if (tile_table[tile].gives != plan->wanted_item || is_avoided(plan, at))
        return false;
    if (spots_have(&plan->skipped, at) || (plan->is_urgent && !spots_have(&plan->urgent_coins, at)))
        return false;
    return tile_is(tile, TRAIT_REGROWS) || terrain_tile(&plan->bot.world, at.x, at.y) == tile;
}

static void price_gates(Plan *plan)
{
    plan->costs.gate_ticks[TILE_AIR] = plan->bounces_on_enemies ? BOUNCE_TICKS : TOO_FAR;
    for (Tile gate = TILE_AIR + 1; gate < TILE_COUNT; gate++) {
        ItemKind item = tile_table[gate].opened_by;
        bool is_scarce = plan->is_unobtainable[item] || plan->is_fetching[item];
        int *ticks = &plan->costs.gate_ticks[gate];
        *ticks = item != ITEM_NONE && is_scarce ? AVOIDED_GATE_TICKS : GATE_TICKS;
        if (is_scarce && plan->bot.world.progress.items[item] == 0)
            *ticks = TOO_FAR;
    }
}

static void restart_forward(Plan *plan)
{
    price_gates(plan);
    distance_field_clear(&plan->from_player);
    distance_field_add_source(&plan->from_player, plan->start_node, 0);
    plan->target_node = 0;
    plan->limit_ticks = plan->options.most_ticks ? plan->options.most_ticks : TOO_FAR;
    plan->phase = PLAN_FORWARD;
}

static void aim_at(Plan *plan, Target target, ItemKind wanted)
{
    plan->target = target;
    plan->wanted_item = wanted;
    plan->skipped.count = 0;
    plan->is_urgent = false;
    plan->allows_no_return = item_table[wanted].regrows;
    distance_field_clear(&plan->from_items);
    restart_forward(plan);
    const Level *level = plan->graph->level.real;
    plan->guards_coins = wanted == ITEM_COIN && level->width * level->height <= SMALL_LEVEL_TILES;
    if (plan->guards_coins)
        plan->phase = PLAN_COIN_REACH;
}

static void aim_at_goal(Plan *plan)
{
    const Level *level = plan->graph->level.real;
    FightOutlook fight;
    memset(plan->is_fetching, 0, sizeof plan->is_fetching);
    bool wins = plan->goal.kind == TARGET_WIN;
    // With too few items for its gates, the last path may no longer be the best.
    bool keeps_path = wins && !plan->options.ignores_via && plan->missing_item == ITEM_NONE;
    plan->subgoal = keeps_path ? plan_next_subgoal(plan) : NO_SUBGOAL;
    if (wins && plan->bot.via < level->via_count && !plan->options.ignores_via)
        aim_at(plan, (Target){TARGET_VIA, level->via[plan->bot.via]}, ITEM_NONE);
    else if (wins && outlook_fight(&plan->bot.world, &fight))
        aim_at(plan, (Target){TARGET_FIGHT, fight.place}, ITEM_NONE);
    else if (wins && level->goal == GOAL_COINS)
        aim_at(plan, (Target){.kind = TARGET_TAKE}, ITEM_COIN);
    else if (plan->subgoal != NO_SUBGOAL)
        aim_at(plan, plan_subgoal_target(plan), ITEM_NONE);
    else
        aim_at(plan, plan->goal, ITEM_NONE);
}

static void begin_backward(Plan *plan, bool has_path)
{
    plan->has_path = has_path;
    plan->cursor = 0;
    plan->phase = has_path                   ? PLAN_BACKWARD
                  : plan->options.most_ticks ? PLAN_DONE
                                             : PLAN_AIR_DISTANCE;
    distance_field_clear(&plan->to_target);
    if (plan->phase != PLAN_AIR_DISTANCE)
        return;
    const NavLevel *level = &plan->graph->level;
    air_distance_begin(&plan->air, &level->open,
                       plan->target.kind == TARGET_WIN
                           ? &level->goals
                           : &(Spots){.items = &plan->target.at, .count = 1},
                       body_spot(&plan->bot.world.player.body), plan->graph->effort);
}

// Aims at the nearest of the spots that is still wanted. False if none is.
static bool aim_at_nearest(Plan *plan, const Spots *spots, TargetKind kind)
{
    Spot player = body_spot(&plan->bot.world.player.body);
    int least = INT32_MAX;
    for (int i = 0; i < spots->count; i++) {
        Spot at = spots->items[i];
        if (spot_distance(at, player) < least && (kind == TARGET_WIN || is_wanted(plan, at))) {
            least = spot_distance(at, player);
            plan->target = (Target){kind, at};
        }
    }
    return least < INT32_MAX;
}

// The graph has no path to an item that is needed, but a search may yet find one.
static bool aim_at_missing_item(Plan *plan)
{
    plan->wanted_item = plan->missing_item;
    return plan->missing_item != ITEM_NONE &&
           aim_at_nearest(plan, &plan->graph->level.items, TARGET_TAKE);
}

static void on_path_found(Plan *plan, PathGates gates)
{
    if (gates.missing_item != ITEM_NONE) {
        plan->is_fetching[gates.missing_item] = true;
        aim_at(plan, (Target){.kind = TARGET_TAKE}, gates.missing_item);
        return;
    }
    if (!item_table[plan->missing_item].button &&
        gates.counts[plan->missing_item] > plan->bot.world.progress.items[plan->missing_item] &&
        aim_at_missing_item(plan)) {
        begin_backward(plan, false);
        return;
    }
    if (gates.first_to_open >= 0)
        plan->target =
            (Target){TARGET_OPEN, level_spot(plan->graph->level.real, gates.first_to_open)};
    for (Tile gate = TILE_AIR + 1; gate < TILE_COUNT; gate++) {
        int *ticks = &plan->costs.gate_ticks[gate];
        *ticks = item_table[tile_table[gate].opened_by].button || *ticks == TOO_FAR
                     ? TOO_FAR
                     : min_int(*ticks, GATE_TICKS);
    }
    begin_backward(plan, true);
}

static void on_no_path(Plan *plan)
{
    const NavLevel *level = &plan->graph->level;
    if (plan->guards_coins && plan->skipped.count == 0) {
        // First any coin will do, and then any order.
        plan->guards_coins = plan->is_urgent;
        plan->is_urgent = false;
        restart_forward(plan);
    } else if (plan->wanted_item != ITEM_NONE && plan->from_items.reached.count > 0 &&
               !plan->allows_no_return) {
        plan->allows_no_return = true;
        plan->target.at = plan->last_no_return;
        plan->wanted_item = ITEM_NONE;
        restart_forward(plan);
    } else if (plan->skipped.count > 0) {
        plan->options.items_to_skip = 0;
        aim_at(plan, plan->target, plan->wanted_item);
    } else if (!plan->bounces_on_enemies && !plan->options.most_ticks) {
        plan->bounces_on_enemies = true;
        nav_graph_add_bounces(plan->graph);
        plan->start_node = nav_graph_enter(plan->graph, &plan->bot.world);
        aim_at(plan, plan->target, plan->wanted_item);
    } else if (plan->is_fetching[plan->wanted_item]) {
        plan->is_unobtainable[plan->wanted_item] = true;
        plan->missing_item = plan->wanted_item;
        aim_at_goal(plan);
    } else if (plan->target.kind == TARGET_VIA || plan_aims_at_subgoal(plan)) {
        plan->options.ignores_via = true;
        aim_at_goal(plan);
    } else if (!plan->options.takes_power_ups && !plan->options.most_ticks &&
               level->items.count > 0) {
        // The graph leaves out the shield, which changes no movement but may get the player past.
        plan->options.takes_power_ups = true;
        aim_at(plan, plan->target, plan->wanted_item);
    } else {
        if (plan->wanted_item != ITEM_NONE)
            aim_at_nearest(plan, &level->coins, TARGET_TAKE);
        else if (plan->target.kind == TARGET_WIN)
            aim_at_nearest(plan, &level->goals, TARGET_WIN);
        aim_at_missing_item(plan);
        begin_backward(plan, false);
    }
}

static bool try_as_target(Plan *plan, int node)
{
    Spot here = plan->graph->nodes.items[node].at;
    const World *world = &plan->bot.world;
    if (plan->guards_coins && !coin_reach_has_all(&plan->coin_reach, node, plan->coins_left))
        return false;
    if (plan->options.takes_power_ups && !is_avoided(plan, here) &&
        tile_table[terrain_tile_with(world, here.x, here.y, TRAIT_TOUCH)].grants &
            ~world->progress.abilities) {
        plan->target = (Target){TARGET_TAKE, here};
        plan->wanted_item = ITEM_NONE;
        return true;
    }
    if (plan->wanted_item == ITEM_NONE)
        return plan_ticks_to_meet(plan, node) < TOO_FAR;
    Area rows = nav_graph_rows(plan->graph, node);
    for (Spot at = {here.x, rows.top}; at.y <= rows.bottom; at.y++) {
        if (!is_wanted(plan, at) || distance_field_at(&plan->from_items, node) < TOO_FAR)
            continue;
        plan->target.at = at;
        if (plan->skipped.count == plan->options.items_to_skip)
            return true;
        EFFORT_PUSH(plan->graph->effort, plan->skipped, at);
    }
    return false;
}

static void work_coin_reach(Plan *plan)
{
    if (!coin_reach_work(&plan->coin_reach, plan->graph))
        return;
    plan->coins_left =
        coin_reach_left(&plan->coin_reach, plan->graph, plan->start_node, &plan->bot.world);
    plan->phase = PLAN_FORWARD;
    for (int i = 0; i < plan->urgent_coins.count; i++)
        plan->is_urgent |= is_wanted(plan, plan->urgent_coins.items[i]);
}

static void work_forward(Plan *plan)
{
    int node = distance_field_next(&plan->from_player);
    int ticks = distance_field_at(&plan->from_player, node);
    if (node && ticks <= plan->limit_ticks) {
        if (!plan->target_node && try_as_target(plan, node)) {
            plan->target_node = node;
            plan->limit_ticks = ticks + (plan->guards_coins ? COIN_MARGIN_TICKS : MARGIN_TICKS);
        }
    } else if (!plan->target_node) {
        on_no_path(plan);
    } else if (plan->wanted_item == ITEM_NONE || plan->allows_no_return || plan->guards_coins) {
        on_path_found(plan, plan_gates_on_path(plan));
    } else {
        for (int i = 0; i < plan->from_player.reached.count; i++)
            if (plan_ticks_to_meet(plan, plan->from_player.reached.items[i]) < TOO_FAR)
                distance_field_add_source(&plan->from_items, plan->from_player.reached.items[i], 0);
        plan->phase = PLAN_RETURN_CHECK;
    }
}

// An item from which there is no path back is left until last, and the search goes on for another.
// If all are one-way, the last one found cannot be reached from the others, so it is taken first.
static void work_return_check(Plan *plan)
{
    int node = distance_field_next(&plan->from_items);
    if (!node) {
        plan->last_no_return = plan->target.at;
        restart_forward(plan);
    } else if (spot_equals(plan->graph->nodes.items[node].at,
                           plan->graph->nodes.items[plan->start_node].at)) {
        on_path_found(plan, plan_gates_on_path(plan));
    }
}

static int air_ticks_from(const Plan *plan, int node)
{
    return nav_graph_state(plan->graph, node)->is_supported
               ? plan_air_ticks(plan, plan->graph->nodes.items[node].at)
               : TOO_FAR;
}

// The graph's nearest place to the target may itself be beyond a gate.
static void work_air_distance(Plan *plan)
{
    if (!air_distance_work(&plan->air, plan->graph->effort))
        return;
    plan->target_node = 0;
    for (int i = 0, least = TOO_FAR; i < plan->from_player.reached.count; i++) {
        int node = plan->from_player.reached.items[i], ticks = air_ticks_from(plan, node);
        plan->target_node = ticks < least ? node : plan->target_node;
        least = min_int(least, ticks);
    }
    plan->graph->effort->steps += plan->from_player.reached.count / READS_PER_STEP;
    plan->phase = PLAN_BACKWARD;
    if (!plan->target_node)
        return;
    plan->falls_short = true;
    PathGates gates = plan_gates_on_path(plan);
    if (gates.missing_item != ITEM_NONE || gates.first_to_open >= 0)
        on_path_found(plan, gates);
}

static void work_backward(Plan *plan)
{
    if (plan->cursor == plan->from_player.reached.count) {
        if (!distance_field_next(&plan->to_target))
            plan->phase = PLAN_DONE;
        return;
    }
    int node = plan->from_player.reached.items[plan->cursor++];
    plan->graph->effort->steps += plan->cursor % READS_PER_STEP == 0;
    int ticks = plan->has_path ? plan_ticks_to_meet(plan, node) : air_ticks_from(plan, node);
    if (ticks < TOO_FAR)
        distance_field_add_source(&plan->to_target, node, ticks);
}

void plan_begin(Plan *plan, const Bot *bot, Target goal, PlanOptions options)
{
    plan->bot = *bot;
    plan->goal = goal;
    plan->options = options;
    plan->missing_item = ITEM_NONE;
    plan->falls_short = false;
    memset(plan->is_unobtainable, 0, sizeof plan->is_unobtainable);
    if (options.skips_graph) {
        plan->has_path = aim_at_nearest(plan, &plan->graph->level.goals, TARGET_WIN);
        plan->phase = PLAN_DONE;
        return;
    }
    plan->start_node = nav_graph_enter(plan->graph, &bot->world);
    aim_at_goal(plan);
}

bool plan_work(Plan *plan)
{
    for (int i = 0;
         i < BATCH_SIZE && plan->phase != PLAN_DONE && !plan->graph->effort->out_of_memory; i++) {
        if (plan->phase == PLAN_COIN_REACH)
            work_coin_reach(plan);
        else if (plan->phase == PLAN_FORWARD)
            work_forward(plan);
        else if (plan->phase == PLAN_RETURN_CHECK)
            work_return_check(plan);
        else if (plan->phase == PLAN_BACKWARD)
            work_backward(plan);
        else
            work_air_distance(plan);
    }
    return plan->phase == PLAN_DONE;
}
