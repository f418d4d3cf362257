#include "solve/route.h"

#include "core/body.h"

enum {
    ALL_LEGS = INT32_MAX,
    MOST_BAD_GATES = 40,
    MOST_URGENT_COINS = 8,
    STEPS_PER_LEG_TICK = 40, // a short leg is given up sooner
    MOST_DETOURS = 12,       // legs in a row that only find new ground
};

typedef struct {
    int move_ticks, stall_steps;
    int legs_back; // how many legs are undone before the retry
    bool uses_items;
    PlanOptions plan;
} Strategy;

static const Strategy graphless_strategy = {8, 20000, .legs_back = 0};

// By the number of failures. Short moves find tight spots, and long ones detours.
static const Strategy strategies[] = {
    {6, 40000, .legs_back = 0},
    {3, 100000, .legs_back = 0, .plan = {.seeks_nearest = true}},
    {6, 100000, .legs_back = 1, .uses_items = true, .plan = {.stocks_up = true}},
    {4, 200000, .legs_back = 2, .plan = {.items_to_skip = 1, .ignores_via = true}},
    {2, 400000, .uses_items = true},
    {6, 300000, .legs_back = ALL_LEGS, .plan = {.stocks_up = true}},
    {1, 800000, .legs_back = 0},
    {3, 800000, .legs_back = 4, .uses_items = true,
     .plan = {.items_to_skip = 2, .ignores_via = true}},
    {5, 2000000, .legs_back = ALL_LEGS, .uses_items = true, .plan = {.items_to_skip = 1}},
};

static const Strategy *strategy_of(const RouteFinder *finder)
{
    return &strategies[min_int(finder->options.first_strategy + finder->failures,
                               COUNT_OF(strategies) - 1)];
}

static LegStart *current_leg(const RouteFinder *finder)
{
    return &finder->legs.items[finder->leg];
}

static void begin_leg(RouteFinder *finder, int leg, bool is_retry)
{
    PlanOptions options = strategy_of(finder)->plan;
    options.items_to_skip *= is_retry;
    options.ignores_via |= finder->options.ignores_via;
    options.most_ticks = finder->options.most_leg_ticks;
    options.seed = finder->plan.costs.bad_gates.count ? (uint64_t)finder->graph.effort->steps : 0;
    options.takes_power_ups = finder->failures < 2 && finder->options.goal.kind != TARGET_TAKE &&
                              finder->legs.items[leg].bot.device != DEVICE_BUTTONS;
    options.skips_graph = finder->skips_graph;
    finder->leg = leg;
    plan_begin(&finder->plan, &current_leg(finder)->bot, finder->options.goal, options);
    finder->phase = ROUTE_PLANNING;
}

static void add_leg(RouteFinder *finder)
{
    EFFORT_PUSH(finder->graph.effort, finder->legs, finder->next);
    if (finder->graph.effort->out_of_memory)
        return;
    int deepest = finder->legs.items[finder->deepest_leg].depth;
    if (finder->next.depth > deepest)
        finder->failures = 0;
    if (finder->next.depth >= deepest)
        finder->deepest_leg = finder->legs.count - 1;
    begin_leg(finder, finder->legs.count - 1, false);
}

void route_begin(RouteFinder *finder, const Bot *bot, RouteOptions options)
{
    finder->succeeded = false;
    finder->options = options;
    finder->failure = (RouteFailure){.legs = -1};
    finder->best.inputs.count = finder->inputs.count = finder->legs.count = 0;
    finder->best.end_tick = bot->world.tick;
    finder->failures = finder->deepest_leg = finder->graph.obstacles.count = 0;
    finder->plan.costs.bad_gates.count = finder->plan.urgent_coins.count = 0;
    finder->plan.costs.held = options.held;
    finder->graph.gates_to_goal.count = 0;
    finder->journal_start = bot->world.journal->count;
    // Many levels are a plain run from side to side, which is found sooner than its graph. On a
    // huge level that is always tried first.
    const NavLevel *level = &finder->graph.level;
    finder->skips_graph =
        finder->graph.states.count == 0 && bot->device == DEVICE_BUTTONS &&
        options.goal.kind == TARGET_WIN && level->goals.count > 0 && level->real->via_count == 0 &&
        (level->items.count == 0 || level->real->width * level->real->height > NAV_HUGE_TILES);
    finder->next = (LegStart){.bot = *bot};
    add_leg(finder);
}

static void end(RouteFinder *finder)
{
    finder->legs.items[0].bot.world.journal->count = finder->journal_start;
    finder->phase = ROUTE_ENDED;
}

// Keeps the inputs from the start to `next`.
static void keep_as_best(RouteFinder *finder)
{
    BotInputs *best = &finder->best.inputs;
    best->count = 0;
    for (const LegStart *leg = &finder->next; leg != finder->legs.items;
         leg = &finder->legs.items[leg->previous])
        for (int i = leg->input_count - 1; i >= 0; i--)
            EFFORT_PUSH(finder->graph.effort, *best, finder->inputs.items[leg->first_input + i]);
    bot_inputs_reverse(best, 0);
    finder->best.end_tick = finder->end_tick;
}

// Sets `next` to the start of the current leg, with no inputs yet.
static void begin_next(RouteFinder *finder)
{
    finder->next = *current_leg(finder);
    finder->next.previous = finder->leg;
    finder->next.first_input = finder->inputs.count;
    finder->next.input_count = finder->next_input = 0;
    finder->end_tick = finder->next.bot.world.tick;
}

static void take_inputs(RouteFinder *finder)
{
    begin_next(finder);
    finder->end_tick = search_finish(&finder->search, &finder->inputs);
    finder->next.input_count = finder->inputs.count - finder->next.first_input;
}

static void note_failure(RouteFinder *finder)
{
    const Search *search = &finder->search;
    const Plan *plan = &finder->plan;
    bool has_searched = finder->phase != ROUTE_PLANNING;
    RouteFailure failure = {
        .legs = current_leg(finder)->depth,
        .target = plan->target,
        .has_path = (plan->has_path && !plan->falls_short) || plan->phase != PLAN_DONE,
        .missing_item = plan->missing_item,
        .is_tight =
            has_searched && search->tight_estimate < search->nodes.items[search->best].estimate,
        .tight_at = {search->tight_at.x, max_int(search->tight_at.y, 0)}};
    if (has_searched && !failure.has_path)
        failure.tiles_away = air_distance_at(
            &plan->air, body_spot(&search_bot(search, search->best)->world.player.body));
    bool is_nearer = has_searched && !failure.has_path && failure.legs == finder->failure.legs &&
                     failure.tiles_away < finder->failure.tiles_away;
    if (failure.legs > finder->failure.legs || is_nearer) {
        finder->failure = failure;
        keep_as_best(finder);
    }
}

static int go_back(const RouteFinder *finder, int leg, int count)
{
    for (; leg && count > 0; count--)
        leg = finder->legs.items[leg].previous;
    return leg;
}

static void fail(RouteFinder *finder)
{
    note_failure(finder);
    // The graph may be wrong that there is a way back to a coin, so it is next taken on the way.
    Plan *plan = &finder->plan;
    if (plan->guards_coins && finder->leg > 0 && plan->urgent_coins.count < MOST_URGENT_COINS &&
        !spots_have(&plan->urgent_coins, plan->target.at)) {
        EFFORT_PUSH(plan->graph->effort, plan->urgent_coins, plan->target.at);
        finder->deepest_leg = 0;
        begin_leg(finder, 0, false);
        return;
    }
    int most = finder->options.most_failures;
    if (++finder->failures >= (most ? most : COUNT_OF(strategies))) {
        end(finder);
        return;
    }
    begin_leg(finder, go_back(finder, finder->deepest_leg, strategy_of(finder)->legs_back), true);
}

static void end_search(RouteFinder *finder)
{
    Search *search = &finder->search;
    const Bot *best = search_bot(search, search->best);
    if (!search->succeeded && finder->failures % 2 == 1)
        plan_avoid_obstacle(&finder->plan, &best->world);
    if (!search->succeeded)
        finder->failed_steps += search->effort->steps - search->progress_steps;
    finder->succeeded =
        search->succeeded && target_is_met(finder->options.goal, &finder->legs.items[0].bot, best);
    take_inputs(finder);
    if (finder->succeeded) {
        keep_as_best(finder);
        end(finder);
    } else if (finder->skips_graph) {
        finder->skips_graph = false;
        begin_leg(finder, 0, false);
    } else if (search->succeeded) {
        finder->phase = ROUTE_PLAYING;
    } else {
        fail(finder);
    }
}

static void begin_search(RouteFinder *finder)
{
    Plan *plan = &finder->plan;
    const LegStart *leg = current_leg(finder);
    const Strategy *strategy = finder->skips_graph ? &graphless_strategy : strategy_of(finder);
    int64_t most_steps = finder->options.most_leg_ticks
                             ? (int64_t)finder->options.most_leg_ticks * STEPS_PER_LEG_TICK
                             : INT32_MAX;
    int bad_gates = plan->costs.bad_gates.count;
    if (!plan->has_path && !plan->missing_item && leg->aim.kind == TARGET_OPEN &&
        bad_gates < MOST_BAD_GATES) {
        // Opening this gate, or a recent one, has cut off the path, as by blasting a floor.
        EFFORT_PUSH(plan->graph->effort, plan->costs.bad_gates, leg->aim.at);
        finder->deepest_leg = go_back(finder, finder->leg, 1 + bad_gates % 4 * 2);
        begin_leg(finder, finder->deepest_leg, false);
    } else if (!plan->has_path && finder->options.most_leg_ticks) {
        end(finder);
    } else {
        search_begin(
            &finder->search, plan, &leg->bot,
            (SearchOptions){.move_ticks = strategy->move_ticks,
                            .stall_steps = (int)min_int64(strategy->stall_steps, most_steps),
                            .window_ticks = finder->options.window_ticks,
                            .uses_items = strategy->uses_items});
        finder->phase = ROUTE_SEARCHING;
    }
}

// The search's journal entries are gone, so the leg is played again to make just its own.
static void play_leg(RouteFinder *finder)
{
    LegStart *next = &finder->next;
    if (next->bot.world.tick < finder->end_tick) {
        const BotInput *inputs =
            next->input_count ? finder->inputs.items + next->first_input : NULL;
        bot_play_tick(&next->bot, inputs, next->input_count, &finder->next_input);
        finder->graph.effort->steps++;
    } else if (next->detours == MOST_DETOURS) {
        fail(finder);
    } else {
        bool is_met = plan_is_met(&finder->plan, &next->bot);
        next->aim = finder->plan.falls_short ? (Target){0} : finder->plan.target;
        next->depth += is_met;
        next->detours = is_met ? 0 : next->detours + 1;
        add_leg(finder);
    }
}

static void stop(RouteFinder *finder)
{
    if (finder->phase == ROUTE_SEARCHING)
        take_inputs(finder);
    else if (finder->phase == ROUTE_PLANNING)
        begin_next(finder);
    note_failure(finder);
    end(finder);
}

bool route_work(RouteFinder *finder)
{
    if (finder->phase == ROUTE_ENDED)
        return true;
    if (finder->graph.effort->steps >= finder->options.limit_steps)
        stop(finder);
    else if (finder->phase == ROUTE_PLAYING)
        play_leg(finder);
    else if (finder->phase == ROUTE_PLANNING && plan_work(&finder->plan))
        begin_search(finder);
    else if (finder->phase == ROUTE_SEARCHING && search_work(&finder->search))
        end_search(finder);
    return finder->phase == ROUTE_ENDED;
}

void route_finder_start(RouteFinder *finder, const Level *level, Effort *effort)
{
    *finder = (RouteFinder){0};
    nav_graph_start(&finder->graph, level, effort);
    plan_start(&finder->plan, &finder->graph);
}

void route_finder_free(RouteFinder *finder)
{
    nav_graph_free(&finder->graph);
    plan_free(&finder->plan);
    search_free(&finder->search);
    ARRAY_FREE(finder->legs);
    ARRAY_FREE(finder->best.inputs);
    ARRAY_FREE(finder->inputs);
}
