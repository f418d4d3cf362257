#include "solve/replan.h"

#include "solve/search.h"

enum {
    USUAL_MOVE_TICKS = 6,
    KEPT_PLANS = 8,
    MOST_KEPT_EDGES = 600000, // a plan with a larger graph is not kept beside the next
};

typedef struct {
    Plan plan;
    uint64_t situation; // that it was made for
    int64_t used_steps; // when it last served; 0 if it never has
} KeptPlan;

struct Replanner {
    Effort effort;
    KeptPlan kept[KEPT_PLANS], *current;
    Search search;
    Bot bot;
    ReplanOptions options;
    enum { CHOOSING, READING_LEVEL, PLANNING, SEARCHING, FINISHED } phase;
    Replan result;
};

Replanner *replanner_new(const Level *level)
{
    Replanner *replanner = calloc(1, sizeof *replanner);
    if (!replanner)
        return NULL;
    replanner->current = replanner->kept;
    plan_start(&replanner->current->plan, level, &replanner->effort);
    if (!replanner->effort.out_of_memory)
        return replanner;
    replanner_free(replanner);
    return NULL;
}

void replanner_free(Replanner *replanner)
{
    if (!replanner)
        return;
    for (int i = 0; i < KEPT_PLANS; i++)
        plan_free(&replanner->kept[i].plan);
    search_free(&replanner->search);
    free(replanner->result.inputs.items);
    free(replanner);
}

void replan_begin(Replanner *replanner, const Bot *bot, ReplanOptions options)
{
    replanner->bot = *bot;
    replanner->options = options;
    replanner->phase = CHOOSING;
    replanner->result.succeeded = false;
    replanner->result.inputs.count = 0;
    replanner->result.end_tick = bot->world.tick;
}

uint64_t replan_situation(const Replanner *replanner, const Bot *bot)
{
    return hash_mix(nav_level_progress(&replanner->current->plan.graph.level, &bot->world),
                    (uint64_t)bot->via);
}

int replan_ticks_left(const Replanner *replanner, const World *world)
{
    return plan_estimate(&replanner->current->plan, world, NULL);
}

// One with no way has an estimate for anywhere, but must be made again on new ground.
static bool knows_place(const Plan *plan, const World *world)
{
    return (plan->has_way ? plan_estimate(plan, world, NULL)
                          : distance_field_estimate(&plan->from, world, NULL)) < TOO_FAR;
}

// A plan serves again if nothing lasting has changed, and it knows where the bot is.
static void choose_plan(Replanner *replanner)
{
    const World *world = &replanner->bot.world;
    uint64_t situation = replan_situation(replanner, &replanner->bot);
    KeptPlan *oldest = replanner->kept, *serves = NULL;
    for (KeptPlan *kept = replanner->kept; kept < replanner->kept + KEPT_PLANS; kept++) {
        const Plan *plan = &kept->plan;
        if (kept->situation == situation && plan->phase == PLAN_MADE && !serves &&
            (knows_place(plan, world) ||
             (kept == replanner->current && !outlook_is_supported(world))))
            serves = kept;
        oldest = kept->used_steps < oldest->used_steps ? kept : oldest;
    }
    if (serves || replanner->current->plan.graph.edges.capacity <= MOST_KEPT_EDGES)
        replanner->current = serves ? serves : oldest;
    replanner->current->used_steps = ++replanner->effort.steps;
    replanner->current->plan.bot = replanner->bot;
    replanner->phase = serves ? PLANNING : READING_LEVEL;
    if (!replanner->current->plan.graph.effort)
        plan_start(&replanner->current->plan, world->level, &replanner->effort);
}

static void begin_plan(Replanner *replanner)
{
    plan_begin(&replanner->current->plan, &replanner->bot, (Target){.kind = TARGET_WIN},
               (PlanOptions){.takes_power_ups = true});
    replanner->current->situation = replan_situation(replanner, &replanner->bot);
    replanner->phase = PLANNING;
}

static void begin_search(Replanner *replanner)
{
    ReplanOptions options = replanner->options;
    search_begin(
        &replanner->search, &replanner->current->plan, &replanner->bot,
        (SearchOptions){.move_ticks = options.move_ticks ? options.move_ticks : USUAL_MOVE_TICKS,
                        .patience_steps = options.patience_steps,
                        .window_ticks = options.window_ticks,
                        .enough_ticks = options.ahead_ticks,
                        .uses_items = options.uses_items});
    replanner->phase = SEARCHING;
}

static void finish(Replanner *replanner)
{
    Search *search = &replanner->search;
    Replan *result = &replanner->result;
    result->succeeded = search->succeeded;
    result->end_tick = search_finish(search, &result->inputs, replanner->options.measures);
    // A full graph stops short of the target, and a new one from here will reach further.
    if (!search->succeeded && !replanner->options.window_ticks &&
        nav_graph_is_full(&replanner->current->plan.graph))
        replanner->current->situation = 0;
    replanner->phase = FINISHED;
}

bool replan_work(Replanner *replanner)
{
    if (replanner->effort.out_of_memory)
        return true;
    if (replanner->phase == CHOOSING)
        choose_plan(replanner);
    else if (replanner->phase == READING_LEVEL &&
             nav_level_work(&replanner->current->plan.graph.level))
        begin_plan(replanner);
    else if (replanner->phase == PLANNING && plan_work(&replanner->current->plan))
        begin_search(replanner);
    else if (replanner->phase == SEARCHING && search_work(&replanner->search))
        finish(replanner);
    replanner->result.steps = replanner->effort.steps;
    return replanner->phase == FINISHED;
}

const Replan *replan_result(const Replanner *replanner)
{
    return &replanner->result;
}
