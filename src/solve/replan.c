#include "solve/replan.h"

#include "solve/search.h"

enum { USUAL_MOVE_TICKS = 6 };

struct Replanner {
    Effort effort;
    Plan plan;
    Search search;
    uint64_t situation; // that the plan was made for; 0 before the first
    Bot bot;
    ReplanOptions options;
    enum { READING_LEVEL, PLANNING, SEARCHING, FINISHED } phase;
    Replan result;
};

Replanner *replanner_new(const Level *level)
{
    Replanner *replanner = calloc(1, sizeof *replanner);
    if (!replanner)
        return NULL;
    plan_start(&replanner->plan, level, &replanner->effort);
    if (!replanner->effort.out_of_memory)
        return replanner;
    replanner_free(replanner);
    return NULL;
}

void replanner_free(Replanner *replanner)
{
    if (!replanner)
        return;
    plan_free(&replanner->plan);
    search_free(&replanner->search);
    free(replanner->result.inputs.items);
    free(replanner);
}

void replan_begin(Replanner *replanner, const Bot *bot, ReplanOptions options)
{
    replanner->bot = *bot;
    replanner->options = options;
    replanner->phase = READING_LEVEL;
    replanner->result.succeeded = false;
    replanner->result.inputs.count = 0;
    replanner->result.end_tick = bot->world.tick;
}

uint64_t replan_situation(const Replanner *replanner, const Bot *bot)
{
    return hash_mix(nav_level_progress(&replanner->plan.graph.level, &bot->world),
                    (uint64_t)bot->via);
}

int replan_ticks_left(const Replanner *replanner, const World *world)
{
    return plan_estimate(&replanner->plan, world, NULL);
}

// The last plan serves for as long as nothing lasting has changed, and it knows where the bot is.
static void begin_plan(Replanner *replanner)
{
    Plan *plan = &replanner->plan;
    const Bot *bot = &replanner->bot;
    bool ignores_via = replanner->options.ignores_via;
    uint64_t situation = hash_mix(replan_situation(replanner, bot), ignores_via);
    if (situation != replanner->situation || !plan->has_way || plan->phase != PLAN_MADE ||
        (outlook_is_supported(&bot->world) && plan_estimate(plan, &bot->world, NULL) == TOO_FAR))
        plan_begin(plan, bot, (Target){.kind = TARGET_WIN},
                   (PlanOptions){.ignores_via = ignores_via});
    plan->bot = *bot;
    replanner->situation = situation;
    replanner->phase = PLANNING;
}

static void begin_search(Replanner *replanner)
{
    ReplanOptions options = replanner->options;
    search_begin(
        &replanner->search, &replanner->plan, &replanner->bot,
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
    result->ticks_left = search->nodes.items[0].estimate;
    result->end_tick = search_finish(search, &result->inputs, replanner->options.measures);
    replanner->phase = FINISHED;
}

bool replan_work(Replanner *replanner)
{
    if (replanner->effort.out_of_memory)
        return true;
    if (replanner->phase == READING_LEVEL && nav_level_work(&replanner->plan.graph.level))
        begin_plan(replanner);
    else if (replanner->phase == PLANNING && plan_work(&replanner->plan))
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

const Replan *replan(Replanner *replanner, const Bot *bot, ReplanOptions options)
{
    replan_begin(replanner, bot, options);
    while (!replan_work(replanner))
        continue;
    return &replanner->result;
}
