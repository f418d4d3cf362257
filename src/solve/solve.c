// The main route, and the two things done with every route: finding it and playing it.
#include "solve/solver.h"

#include "core/body.h"
#include "core/terrain.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    SNAPSHOT_TICKS = 30,
    FAIR_SHARE_PERCENT = 60, // of the budget, so that some is left to look for a tighter route
    FAIR_FAILURES = 8,       // moves shorter than a window find nothing new
    NEAREST_FAILURES = 2,    // the second strategy seeks the nearest place
    TIGHT_FAILURES = 3,      // at one place, before it is called too tight
};

void solver_conclude(Solver *solver, Verdict verdict, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(solver->outcome.why, sizeof solver->outcome.why, format, values);
    va_end(values);
    solver->outcome.verdict = verdict;
}

// ---- Finding

static void find(Solver *solver);

static void prove(Solver *solver)
{
    bool has_time = solver->effort.steps < solver->options.budget_steps;
    if (has_time && !proof_work(&solver->proof))
        return;
    if (has_time &&
        proof_forbids_win(&solver->proof, solver->why_impossible, sizeof solver->why_impossible))
        // Just enough to show how near one can get, which only the main route does.
        solver->finder.options.most_failures = solver->outcome.route_wins ? 1 : NEAREST_FAILURES;
    proof_free(&solver->proof);
    solver->finder.search.progress_steps = solver->effort.steps; // it has not stalled meanwhile
    solver->task = find;
}

static void find(Solver *solver)
{
    RouteFinder *finder = &solver->finder;
    bool has_ended = route_work(finder);
    if (solver->options.most_failed_steps &&
        finder->failed_steps >= solver->options.most_failed_steps)
        finder->options.limit_steps = solver->options.budget_steps = solver->effort.steps;
    // Most levels can be won, so the proof is put off until there is a doubt.
    bool is_in_doubt = finder->failures > 0 ||
                       solver->effort.steps > solver->options.budget_steps / 2 ||
                       (finder->phase == ROUTE_SEARCHING && !finder->plan.has_path);
    if (is_in_doubt && !solver->has_tried_proof && !finder->succeeded) {
        solver->has_tried_proof = true;
        proof_begin(&solver->proof, solver_level(solver), &solver->root.world);
        solver->task = prove;
    } else if (has_ended) {
        solver->task = solver->then;
    }
}

void solver_find(Solver *solver, const Bot *root, RouteOptions options, Task *then)
{
    if (!options.limit_steps || options.limit_steps > solver->options.budget_steps)
        options.limit_steps = solver->options.budget_steps;
    if (root->device != DEVICE_BUTTONS) {
        options.window_ticks = FAIR_WINDOW_TICKS;
        options.most_failures = options.most_failures ? options.most_failures : FAIR_FAILURES;
    }
    solver->root = *root;
    solver->has_tried_proof = options.goal.kind != TARGET_WIN || solver->options.most_failed_steps;
    solver->why_impossible[0] = '\0';
    solver->task = find;
    solver->then = then;
    route_begin(&solver->finder, &solver->root, options);
}

// ---- Playing

void solver_add_snapshot(Solver *solver)
{
    EFFORT_PUSH(
        &solver->effort, solver->snapshots,
        (Snapshot){solver->bot, body_spot(&solver->bot.world.player.body), solver->last_snapshot});
    solver->last_snapshot = solver->snapshots.count - 1;
}

static void note_coins(Solver *solver)
{
    const World *world = &solver->bot.world;
    Box reach = box_grown(body_box(&world->player.body), WIDE_PICK_UP_REACH, 0);
    FOR_EACH_TILE (x, y, box_area(reach)) {
        int i = spots_index(&solver_level(solver)->coins, (Spot){x, y});
        if (i >= 0 && !tile_is_coin(terrain_tile(world, x, y)))
            solver->coins[i].is_met = true;
    }
}

static void note_visits(Solver *solver)
{
    const World *world = &solver->bot.world;
    const NavLevel *level = solver_level(solver);
    if (world->events & (EVENT_COIN | EVENT_BIG_COIN))
        note_coins(solver);
    int i =
        world->events & EVENT_CHECKPOINT ? spots_index(&level->checkpoints, world->checkpoint) : -1;
    if (i >= 0 && !solver->checkpoints[i].is_met) {
        int previous = solver->last_snapshot;
        solver_add_snapshot(solver);
        solver->checkpoints[i] = (Visit){.is_met = true, .snapshot = solver->last_snapshot};
        solver->last_snapshot = previous;
        EFFORT_PUSH(&solver->effort, solver->checkpoint_order, i);
    }
    const BotInput *inputs = solver->finder.best.inputs.items;
    bool is_ready = !solver->next_input ||
                    world->tick >= inputs[solver->next_input - 1].tick + BOT_PRESS_GAP_TICKS;
    int since = world->tick - solver->snapshots.items[solver->last_snapshot].bot.world.tick;
    if (since >= SNAPSHOT_TICKS && is_ready && outlook_is_supported(world) && !world->won)
        solver_add_snapshot(solver);
}

static void write_tick(Solver *solver, Point before, Buttons buttons)
{
    Outcome *outcome = &solver->outcome;
    const World *world = &solver->bot.world;
    int ticks = world->tick - solver->root.world.tick;
    bool is_kept = (ticks - 1) % PATH_STRIDE_TICKS || ARRAY_PUSH(outcome->trail, before);
    if (!outcome->route_wins)
        is_kept &= tape_append(&outcome->route, buttons, 1) || ticks > TAPE_MAX_TICKS;
    solver->effort.out_of_memory |= !is_kept;
    solver->abilities_had |= world->progress.abilities;
    if (world->events & EVENT_SWITCH) {
        const NavLevel *level = solver_level(solver);
        Spot pressed = level_spot(world->level, world->player.trigger - 1);
        int i = spots_index(&level->switches, nav_level_first_switch(level, pressed));
        if (i >= 0)
            solver->switches[i].is_met = true;
    }
    Spot at = body_spot(&world->player.body);
    if (!solver->goes_over_top && at.y < 0 && tile_is(terrain_tile(world, at.x, 0), TRAIT_SOLID)) {
        solver->goes_over_top = true;
        solver->over_top_at = (Spot){at.x, 0};
    }
}

static void end_writing(Solver *solver)
{
    Outcome *outcome = &solver->outcome;
    const World *world = &solver->bot.world;
    const BotInputs *inputs = &solver->finder.best.inputs;
    solver->effort.out_of_memory |= !path_append(&outcome->trail, body_corner(&world->player.body));
    outcome->furthest = body_spot(&world->player.body);
    outcome->furthest.y = clamp_int(outcome->furthest.y, 0, world->level->height - 1);
    if (outcome->route_wins)
        return;
    outcome->route_wins =
        world->won && outcome->route.ticks == world->tick - solver->root.world.tick;
    outcome->inputs.count = 0;
    for (int i = 0; i < inputs->count; i++)
        EFFORT_PUSH(&solver->effort, outcome->inputs, inputs->items[i]);
}

static void play(Solver *solver)
{
    const Route *route = &solver->finder.best;
    if (solver->bot.world.tick >= route->end_tick) {
        if (solver->play_flags & PLAY_WRITES_OUTCOME)
            end_writing(solver);
        solver->task = solver->then;
        return;
    }
    Point before = body_corner(&solver->bot.world.player.body);
    Buttons buttons =
        bot_play_tick(&solver->bot, route->inputs.items, route->inputs.count, &solver->next_input);
    solver->effort.steps++;
    if (solver->play_flags & PLAY_WRITES_OUTCOME)
        write_tick(solver, before, buttons);
    if (solver->play_flags & PLAY_KEEPS_SNAPSHOTS)
        note_visits(solver);
}

void solver_play(Solver *solver, unsigned flags, Task *then)
{
    solver->bot = solver->root;
    solver->next_input = 0;
    solver->last_snapshot = solver->root_snapshot;
    solver->play_flags = flags;
    solver->task = play;
    solver->then = then;
    if (flags & PLAY_WRITES_OUTCOME)
        solver->outcome.trail.count = 0;
    if (flags & PLAY_WRITES_OUTCOME && !solver->outcome.route_wins)
        tape_free(&solver->outcome.route);
}

// ---- The main route

static void judge_plain_route(Solver *solver)
{
    Outcome *outcome = &solver->outcome;
    const RouteFailure *failure = &solver->fair_failure;
    outcome->verdict = VERDICT_UNDECIDED;
    if (!solver->finder.succeeded)
        return;
    if (solver->fair_was_cut_short) {
        char detail[sizeof outcome->why];
        memcpy(detail, outcome->why, sizeof detail);
        solver_conclude(solver, VERDICT_UNDECIDED, "finishable, but no fair route was found: %s",
                        detail);
        return;
    }
    outcome->is_too_tight = true;
    if (failure->is_tight)
        outcome->furthest = failure->tight_at;
    solver_conclude(solver, VERDICT_UNDECIDED, "finishable but too tight at %d,%d",
                    outcome->furthest.x + 1, outcome->furthest.y + 1);
}

static void judge_route(Solver *solver)
{
    Outcome *outcome = &solver->outcome;
    if (outcome->route_wins) {
        if (solver->options.explains)
            explain_route(solver);
        side_routes_begin(solver);
        return;
    }
    explain_failure(solver, outcome->why, sizeof outcome->why);
    if (*solver->why_impossible) {
        outcome->verdict = VERDICT_IMPOSSIBLE;
    } else if (solver->options.fair && solver->options.tries_tight &&
               solver->finder.failed_steps > 0) {
        Bot plain = solver->root;
        plain.device = DEVICE_BUTTONS;
        solver->fair_failure = solver->finder.failure;
        solver->fair_was_cut_short = solver->effort.steps >= solver->finder.options.limit_steps &&
                                     solver->finder.failures < TIGHT_FAILURES;
        outcome->doing = "looking for a tighter route";
        solver_find(solver, &plain, (RouteOptions){0}, judge_plain_route);
    } else {
        outcome->verdict = VERDICT_UNDECIDED;
    }
}

static void play_route(Solver *solver)
{
    SolveOptions options = solver->options;
    bool has_side_routes =
        options.coins || (solver->is_from_start && (options.fair || options.explains) &&
                          solver_level(solver)->checkpoints.count > 0);
    solver_play(solver, PLAY_WRITES_OUTCOME | (has_side_routes ? PLAY_KEEPS_SNAPSHOTS : 0),
                judge_route);
}

static void read_level(Solver *solver)
{
    NavLevel *level = &solver->finder.graph.level;
    if (!nav_level_work(level))
        return;
    size_t count = (size_t)level->coins.count + (size_t)level->switches.count +
                   (size_t)level->checkpoints.count;
    solver->coins = effort_calloc(&solver->effort, count + 1, sizeof(Visit));
    solver_add_snapshot(solver);
    if (solver->effort.out_of_memory)
        return;
    solver->switches = solver->coins + level->coins.count;
    solver->checkpoints = solver->switches + level->switches.count;
    RouteOptions options = {.ignores_via = solver->bot.world.tick > 0};
    if (solver->options.fair && solver->options.tries_tight)
        options.limit_steps = solver->options.budget_steps * FAIR_SHARE_PERCENT / 100;
    solver_find(solver, &solver->bot, options, play_route);
}

Solver *solver_new(const Level *level, const World *from, SolveOptions options)
{
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->options = options;
    solver->options.tries_tight |= options.explains;
    if (options.budget_steps <= 0)
        solver->options.budget_steps = SOLVE_DEFAULT_BUDGET_STEPS;
    solver->is_from_start = !from;
    solver->outcome.doing = "looking for a route";
    solver->task = read_level;
    route_finder_start(&solver->finder, level, &solver->effort);

    World world;
    world_start(&world, level, &solver->journal);
    if (from) {
        world_copy(&world, from);
        world.journal = &solver->journal;
    }
    bot_start(&solver->bot, &world, options.fair ? DEVICE_TIMED_KEYS : DEVICE_BUTTONS);
    if (!solver->effort.out_of_memory && (!from || journal_copy(&solver->journal, from->journal)))
        return solver;
    solver_free(solver);
    return NULL;
}

bool solver_advance(Solver *solver, int steps)
{
    int64_t end = solver->effort.steps + steps;
    while (solver->outcome.verdict == VERDICT_SEARCHING && solver->effort.steps <= end) {
        solver->task(solver);
        if (solver->effort.out_of_memory || solver->journal.out_of_memory)
            solver_conclude(solver, VERDICT_UNDECIDED, "out of memory");
    }
    solver->outcome.steps = solver->effort.steps;
    return solver->outcome.verdict != VERDICT_SEARCHING;
}

const Outcome *solver_outcome(const Solver *solver)
{
    return &solver->outcome;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    route_finder_free(&solver->finder);
    proof_free(&solver->proof);
    journal_free(&solver->journal);
    ARRAY_FREE(solver->snapshots);
    free(solver->coins);
    ARRAY_FREE(solver->checkpoint_order);
    ARRAY_FREE(solver->traps.facts);
    hash_table_free(&solver->traps.tried);
    tape_free(&solver->outcome.route);
    ARRAY_FREE(solver->outcome.trail);
    ARRAY_FREE(solver->outcome.inputs);
    ARRAY_FREE(solver->outcome.missed_coins);
    free(solver);
}
