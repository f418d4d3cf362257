#include "solve/plan.h"

#include "core/body.h"
#include "core/terrain.h"

#include <string.h>

enum {
    GATE_TICKS = 60,           // added for each move through a gate
    AVOIDED_GATE_TICKS = 3000, // likewise, when there may not be enough to open it with
    BOUNCE_TICKS = 300,        // for needing an enemy to be in the right place

    MARGIN_TICKS = 90, // how far past the target the graph is explored

    MANY_GATES = 48, // a way with more is planned a few gates at a time
    STAGE_GATES = 4,
};

void plan_start(Plan *plan, const Level *level, Effort *effort)
{
    *plan = (Plan){0};
    nav_graph_start(&plan->graph, level, effort);
    plan->from = plan->to = plan->one_way =
        (DistanceField){.graph = &plan->graph, .costs = &plan->costs};
    plan->to.backward_over = &plan->from;
    plan->costs.gate_ticks[TILE_AIR] = BOUNCE_TICKS;
}

void plan_free(Plan *plan)
{
    distance_field_free(&plan->from);
    distance_field_free(&plan->to);
    distance_field_free(&plan->one_way);
    air_distance_free(&plan->air);
    nav_graph_free(&plan->graph);
    free(plan->costs.obstacles.items);
    free(plan->costs.bad_gates.items);
    free(plan->skipped.items);
    free(plan->gates_to_goal.items);
}

static int held(const Plan *plan, ItemKind item)
{
    return plan->bot.world.progress.items[item];
}

static bool is_avoided(const Plan *plan, Spot at)
{
    return plan->options.avoided && spot_equals(*plan->options.avoided, at);
}

static bool is_wanted(const Plan *plan, Spot at)
{
    Tile tile = level_tile(plan->graph.level.real, at.x, at.y);
    if (tile_table[tile].gives != plan->wanted || is_avoided(plan, at))
        return false;
    for (int i = 0; i < plan->skipped.count; i++)
        if (spot_equals(plan->skipped.items[i], at))
            return false;
    return tile_is(tile, TRAIT_REGROWS) || terrain_tile(&plan->bot.world, at.x, at.y) == tile;
}

// ---- The gates on the way to a node

typedef struct {
    int counts[ITEM_COUNT]; // by the item that opens them
    ItemKind lacking;       // for the first that the player has too few items for
    int first_to_open;      // the cell of the first that an item must be used on, or -1
} Gates;

static bool is_one_stack(const Level *level, Spot a, Spot b)
{
    while (a.x == b.x && a.y != b.y && tile_is_gate(level_tile(level, a.x, a.y)))
        a.y += a.y < b.y ? 1 : -1;
    return spot_equals(a, b);
}

static bool aims_at_stage(const Plan *plan)
{
    return plan->stage && spot_equals(plan->target.at, plan->gates_to_goal.items[plan->stage]);
}

// Each gate makes the graph stale, and exploring to the goal after each of many would take the
// square of the level's length. So a gate a little way ahead stands in for the goal.
static int next_stage(const Plan *plan)
{
    const Spots *gates = &plan->gates_to_goal;
    int shut = 0;
    while (gates->count > MANY_GATES && shut < gates->count &&
           tile_is_gate(terrain_tile(&plan->bot.world, gates->items[shut].x, gates->items[shut].y)))
        shut++;
    plan->graph.effort->steps += shut / READS_PER_STEP;
    return max_int(shut - STAGE_GATES, 0);
}

// Those beyond a stage count too. A way to the goal is kept in `gates_to_goal`.
static Gates gates_on_way(Plan *plan, int node)
{
    const NavGraph *graph = &plan->graph;
    const Level *level = graph->level.real;
    Gates gates = {.first_to_open = -1};
    int order[ITEM_COUNT] = {0}, found = 0;
    for (int i = 0; i < plan->stage && aims_at_stage(plan); i++) {
        Spot at = plan->gates_to_goal.items[i];
        ItemKind item = tile_table[level_tile(level, at.x, at.y)].opened_by;
        gates.counts[item]++;
        order[item] = ++found;
    }
    if (plan->target.kind == TARGET_WIN)
        plan->gates_to_goal.count = 0;
    Spot last = {-TOO_FAR, 0};
    for (int i; (i = plan->from.distances.items[node].edge); node = graph->edges.items[i].from) {
        int cell = graph->edges.items[i].gate;
        ItemKind item = cell < 0 ? ITEM_NONE : tile_table[graph->level.shut.tiles[cell]].opened_by;
        if (item == ITEM_NONE)
            continue;
        // One item opens a whole stack by touch, and all that is in reach by use.
        ItemInfo use = item_table[item];
        Spot at = level_spot(level, cell);
        if (use.button ? spot_distance(at, last) >= use.reach_tiles
                       : !is_one_stack(level, at, last)) {
            gates.counts[item]++;
            last = at;
            if (plan->target.kind == TARGET_WIN)
                LIST_ADD(graph->effort, &plan->gates_to_goal, at);
        }
        order[item] = ++found;
        gates.first_to_open = use.button ? cell : gates.first_to_open;
    }
    for (ItemKind item = 0; item < ITEM_COUNT; item++) {
        ItemInfo use = item_table[item];
        int most = use.button && !plan->options.stocks_up ? 1 : use.most_held;
        if (order[item] > order[gates.lacking] && !plan->is_unobtainable[item] &&
            held(plan, item) < min_int(gates.counts[item], most) && !plan->is_fetching[item])
            gates.lacking = item;
    }
    return gates;
}

// ---- Phases

static void price_gates(Plan *plan)
{
    for (Tile gate = TILE_AIR + 1; gate < TILE_COUNT; gate++) {
        ItemKind item = tile_table[gate].opened_by;
        bool is_scarce = plan->is_unobtainable[item] || plan->is_fetching[item];
        int *ticks = &plan->costs.gate_ticks[gate];
        *ticks = item != ITEM_NONE && is_scarce ? AVOIDED_GATE_TICKS : GATE_TICKS;
        if (is_scarce && held(plan, item) == 0)
            *ticks = TOO_FAR;
    }
}

static void find_again(Plan *plan)
{
    price_gates(plan);
    distance_field_clear(&plan->from);
    distance_field_add_source(&plan->from, plan->start, 0);
    plan->found = 0;
    plan->limit_ticks = plan->options.most_ticks ? plan->options.most_ticks : TOO_FAR;
    plan->phase = PLAN_FINDING;
}

static void find(Plan *plan, Target target, ItemKind wanted)
{
    plan->target = target;
    plan->wanted = wanted;
    plan->skipped.count = 0;
    plan->takes_one_way = item_table[wanted].regrows;
    distance_field_clear(&plan->one_way);
    find_again(plan);
}

static void find_goal(Plan *plan)
{
    const Level *level = plan->graph.level.real;
    FightOutlook fight;
    memset(plan->is_fetching, 0, sizeof plan->is_fetching);
    bool wins = plan->goal.kind == TARGET_WIN;
    // With too little to open its gates, the last way may no longer be the best.
    bool keeps_way = wins && !plan->options.ignores_via && plan->lacking == ITEM_NONE;
    plan->stage = keeps_way ? next_stage(plan) : 0;
    if (wins && plan->bot.via < level->via_count && !plan->options.ignores_via)
        find(plan, (Target){TARGET_VIA, level->via[plan->bot.via]}, ITEM_NONE);
    else if (wins && outlook_fight(&plan->bot.world, &fight))
        find(plan, (Target){TARGET_FIGHT, fight.place}, ITEM_NONE);
    else if (wins && level->goal == GOAL_COINS)
        find(plan, (Target){.kind = TARGET_TAKE}, ITEM_COIN);
    else if (plan->stage)
        find(plan, (Target){TARGET_TAKE, plan->gates_to_goal.items[plan->stage]}, ITEM_NONE);
    else
        find(plan, plan->goal, ITEM_NONE);
}

static void begin_spreading(Plan *plan, bool has_way)
{
    plan->has_way = has_way;
    plan->cursor = 0;
    plan->phase = has_way ? PLAN_SPREADING : plan->options.most_ticks ? PLAN_MADE : PLAN_FLYING;
    distance_field_clear(&plan->to);
    if (plan->phase == PLAN_FLYING)
        air_distance_begin(&plan->air, &plan->graph.level.open, plan->target.at,
                           body_spot(&plan->bot.world.player.body), plan->graph.effort);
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

// The graph has no way to an item that is needed, but a search may yet find one.
static bool aim_at_lacking_item(Plan *plan)
{
    plan->wanted = plan->lacking;
    return plan->lacking != ITEM_NONE &&
           aim_at_nearest(plan, &plan->graph.level.items, TARGET_TAKE);
}

static void follow_way(Plan *plan)
{
    Gates gates = gates_on_way(plan, plan->found);
    if (gates.lacking != ITEM_NONE) {
        plan->is_fetching[gates.lacking] = true;
        find(plan, (Target){.kind = TARGET_TAKE}, gates.lacking);
        return;
    }
    if (!item_table[plan->lacking].button &&
        gates.counts[plan->lacking] > held(plan, plan->lacking) && aim_at_lacking_item(plan)) {
        begin_spreading(plan, false);
        return;
    }
    if (gates.first_to_open >= 0)
        plan->target =
            (Target){TARGET_OPEN, level_spot(plan->graph.level.real, gates.first_to_open)};
    for (Tile gate = TILE_AIR + 1; gate < TILE_COUNT; gate++) {
        int *ticks = &plan->costs.gate_ticks[gate];
        *ticks = item_table[tile_table[gate].opened_by].button || *ticks == TOO_FAR
                     ? TOO_FAR
                     : min_int(*ticks, GATE_TICKS);
    }
    begin_spreading(plan, true);
}

static void find_no_way(Plan *plan)
{
    const NavLevel *level = &plan->graph.level;
    if (plan->wanted != ITEM_NONE && plan->one_way.reached.count > 0 && !plan->takes_one_way) {
        plan->takes_one_way = true;
        plan->target.at = plan->last_one_way;
        plan->wanted = ITEM_NONE;
        find_again(plan);
    } else if (plan->skipped.count > 0) {
        plan->options.skips = 0;
        find(plan, plan->target, plan->wanted);
    } else if (!plan->graph.bounces_on_enemies && !plan->options.most_ticks) {
        plan->graph.bounces_on_enemies = true;
        nav_graph_forget(&plan->graph);
        plan->start = nav_graph_enter(&plan->graph, &plan->bot.world);
        find(plan, plan->target, plan->wanted);
    } else if (plan->is_fetching[plan->wanted]) {
        plan->is_unobtainable[plan->wanted] = true;
        plan->lacking = plan->wanted;
        find_goal(plan);
    } else if (plan->target.kind == TARGET_VIA) {
        plan->options.ignores_via = true;
        find_goal(plan);
    } else if (!plan->options.takes_power_ups && !plan->options.most_ticks &&
               level->items.count > 0) {
        // The graph leaves out one that changes no movement, but it may get the player past.
        plan->options.takes_power_ups = true;
        find(plan, plan->target, plan->wanted);
    } else {
        if (plan->wanted != ITEM_NONE)
            aim_at_nearest(plan, &level->coins, TARGET_TAKE);
        else if (plan->target.kind == TARGET_WIN)
            aim_at_nearest(plan, &level->goals, TARGET_WIN);
        aim_at_lacking_item(plan);
        begin_spreading(plan, false);
    }
}

static bool finds_target(Plan *plan, int node)
{
    Spot here = plan->graph.nodes.items[node].at;
    const World *world = &plan->bot.world;
    if (plan->options.takes_power_ups && !is_avoided(plan, here) &&
        tile_table[terrain_tile_with(world, here.x, here.y, TRAIT_TOUCH)].grants &
            ~world->progress.abilities) {
        plan->target = (Target){TARGET_TAKE, here};
        plan->wanted = ITEM_NONE;
        return true;
    }
    if (plan->wanted == ITEM_NONE)
        return plan_ticks_to_meet(plan, node) < TOO_FAR;
    Area rows = nav_graph_rows(&plan->graph, node);
    for (Spot at = {here.x, rows.top}; at.y <= rows.bottom; at.y++) {
        if (!is_wanted(plan, at) || distance_field_at(&plan->one_way, node) < TOO_FAR)
            continue;
        plan->target.at = at;
        if (plan->skipped.count == plan->options.skips)
            return true;
        LIST_ADD(plan->graph.effort, &plan->skipped, at);
    }
    return false;
}

static void explore(Plan *plan)
{
    int node = distance_field_next(&plan->from);
    int ticks = distance_field_at(&plan->from, node);
    if (node && ticks <= plan->limit_ticks) {
        if (!plan->found && finds_target(plan, node)) {
            plan->found = node;
            plan->limit_ticks = ticks + MARGIN_TICKS;
        }
    } else if (!plan->found) {
        find_no_way(plan);
    } else if (plan->wanted == ITEM_NONE || plan->takes_one_way) {
        follow_way(plan);
    } else {
        for (int i = 0; i < plan->from.reached.count; i++)
            if (plan_ticks_to_meet(plan, plan->from.reached.items[i]) < TOO_FAR)
                distance_field_add_source(&plan->one_way, plan->from.reached.items[i], 0);
        plan->phase = PLAN_RETURNING;
    }
}

// An item from which there is no way back is left until last, and the search goes on for another.
// If all are like that, the last one found cannot be reached from the others, so it is taken first.
static void try_to_return(Plan *plan)
{
    int node = distance_field_next(&plan->one_way);
    if (!node) {
        plan->last_one_way = plan->target.at;
        find_again(plan);
    } else if (spot_equals(plan->graph.nodes.items[node].at,
                           plan->graph.nodes.items[plan->start].at)) {
        follow_way(plan);
    }
}

static void spread(Plan *plan)
{
    if (plan->cursor == plan->from.reached.count) {
        if (!distance_field_next(&plan->to))
            plan->phase = PLAN_MADE;
        return;
    }
    int node = plan->from.reached.items[plan->cursor++], ticks = TOO_FAR;
    plan->graph.effort->steps += plan->cursor % READS_PER_STEP == 0;
    if (plan->has_way)
        ticks = plan_ticks_to_meet(plan, node);
    else if (nav_graph_state(&plan->graph, node)->is_supported)
        ticks =
            NO_WAY_TICKS_PER_TILE * air_distance_at(&plan->air, plan->graph.nodes.items[node].at);
    if (ticks < TOO_FAR)
        distance_field_add_source(&plan->to, node, ticks);
}

void plan_begin(Plan *plan, const Bot *bot, Target goal, PlanOptions options)
{
    plan->bot = *bot;
    plan->goal = goal;
    plan->options = options;
    plan->lacking = ITEM_NONE;
    memset(plan->is_unobtainable, 0, sizeof plan->is_unobtainable);
    if (options.is_straight) {
        plan->has_way = aim_at_nearest(plan, &plan->graph.level.goals, TARGET_WIN);
        plan->phase = PLAN_MADE;
        return;
    }
    plan->start = nav_graph_enter(&plan->graph, &bot->world);
    find_goal(plan);
}

bool plan_work(Plan *plan)
{
    for (int i = 0;
         i < BATCH_SIZE && plan->phase != PLAN_MADE && !plan->graph.effort->out_of_memory; i++) {
        if (plan->phase == PLAN_FINDING)
            explore(plan);
        else if (plan->phase == PLAN_RETURNING)
            try_to_return(plan);
        else if (plan->phase == PLAN_SPREADING)
            spread(plan);
        else if (air_distance_work(&plan->air, plan->graph.effort))
            plan->phase = PLAN_SPREADING;
    }
    return plan->phase == PLAN_MADE;
}
