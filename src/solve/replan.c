#include "solve/replan.h"

// A huge level takes many graphs in any case, and many small ones cost less than a few large.
enum { FIRST_HUGE_EDGES = 300000 };

void replanner_start(Replanner *replanner, const Level *level)
{
    nav_graph_start(&replanner->graph, level, &replanner->effort);
    if (level->width * level->height > NAV_HUGE_TILES)
        replanner->graph.most_edges = FIRST_HUGE_EDGES;
    for (int i = 0; i < CACHED_PLANS; i++)
        plan_start(&replanner->cache[i].plan, &replanner->graph);
    replanner->current = replanner->cache;
}

void replanner_free(Replanner *replanner)
{
    for (int i = 0; i < CACHED_PLANS; i++)
        plan_free(&replanner->cache[i].plan);
    nav_graph_free(&replanner->graph);
    search_free(&replanner->search);
    ARRAY_FREE(replanner->route.inputs);
}

void replan_begin(Replanner *replanner, const Bot *bot, SearchOptions options)
{
    replanner->bot = *bot;
    replanner->options = options;
    replanner->phase = REPLAN_CHOOSING;
    replanner->route.inputs.count = 0;
}

uint64_t replan_situation(const Replanner *replanner, const Bot *bot)
{
    return hash_mix(nav_level_progress(&replanner->graph.level, &bot->world), (uint64_t)bot->via);
}

int replan_ticks_left(const Replanner *replanner, const World *world)
{
    return plan_estimate(&replanner->current->plan, world, NULL);
}

// A plan with no path has an estimate for anywhere, but must be made again on new ground.
static bool covers_player(const Plan *plan, const World *world)
{
    return (plan->has_path ? plan_estimate(plan, world, NULL)
                           : distance_field_estimate(&plan->from_player, world, NULL)) < TOO_FAR;
}

// The graph has only a few of the ways of being in the air, and none of being part way into a dash.
static bool is_between_nodes(const World *world)
{
    return !outlook_is_supported(world) || world->player.stance == STANCE_DASHING;
}

// A plan is reused if nothing lasting has changed, and its field covers the bot. If none is, the
// least recently used is made again.
static void choose_plan(Replanner *replanner)
{
    const World *world = &replanner->bot.world;
    uint64_t situation = replan_situation(replanner, &replanner->bot);
    CachedPlan *oldest = replanner->cache, *usable = NULL;
    for (CachedPlan *cached = oldest; cached < replanner->cache + CACHED_PLANS; cached++) {
        if (cached->graph_clears != replanner->graph.clears)
            cached->used_steps = 0;
        if (cached->used_steps && cached->situation == situation && !usable &&
            (covers_player(&cached->plan, world) || is_between_nodes(world)))
            usable = cached;
        oldest = cached->used_steps < oldest->used_steps ? cached : oldest;
    }
    CachedPlan *chosen = replanner->current = usable ? usable : oldest;
    chosen->used_steps = ++replanner->effort.steps;
    chosen->situation = situation;
    chosen->plan.bot = replanner->bot;
    if (!usable)
        plan_begin(&chosen->plan, &replanner->bot, (Target){.kind = TARGET_WIN},
                   (PlanOptions){.takes_power_ups = true});
}

static void finish(Replanner *replanner)
{
    Search *search = &replanner->search;
    replanner->route.end_tick = search_finish(search, &replanner->route.inputs);
    NavGraph *graph = &replanner->graph;
    if (!search->succeeded && !replanner->options.window_ticks &&
        outlook_is_supported(&replanner->bot.world)) {
        // A full graph stops short of the target, and a larger one will reach further.
        if (nav_graph_is_full(graph))
            graph->most_edges = min_int(4 * graph->most_edges, NAV_MAX_EDGES);
        else
            plan_avoid_obstacle(search->plan, &search_bot(search, search->best)->world);
        replanner->current->used_steps = 0;
    }
    replanner->phase = REPLAN_DONE;
}

bool replan_work(Replanner *replanner)
{
    if (replanner->effort.out_of_memory)
        return true;
    Plan *plan = &replanner->current->plan;
    if (replanner->phase == REPLAN_CHOOSING && nav_level_work(&replanner->graph.level)) {
        choose_plan(replanner);
        replanner->phase = REPLAN_PLANNING;
    } else if (replanner->phase == REPLAN_PLANNING && plan_work(plan)) {
        replanner->current->graph_clears = replanner->graph.clears;
        search_begin(&replanner->search, plan, &replanner->bot, replanner->options);
        replanner->phase = REPLAN_SEARCHING;
    } else if (replanner->phase == REPLAN_SEARCHING && search_work(&replanner->search)) {
        finish(replanner);
    }
    return replanner->phase == REPLAN_DONE;
}
