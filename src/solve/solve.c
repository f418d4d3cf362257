// The order of business: the route from the start, then for a fair one each checkpoint, then the
// coins. Each is a quest, whose moves are then played again to see where they go.
#include "solve/solve.h"

#include "core/body.h"
#include "solve/camps.h"
#include "solve/quest.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { JOB_ROUTE, JOB_REACH_CHECKPOINT, JOB_LEAVE_CHECKPOINT, JOB_COIN } Job;

// One way of setting out for a coin or a checkpoint. All get the first before any gets the second.
typedef struct {
    CampChoice camp;
    int first_round, round_count;
    int steps;
} Outing;

static const Outing outings[] = {
    {.round_count = 1, .steps = 15000},
    {.camp = {.earlier_ticks = 150}, .round_count = 1, .steps = 60000},
    {.camp = {.earlier_ticks = 60}, .first_round = 1, .round_count = 1, .steps = 100000},
    {.camp = {.spread_tiles = 20}, .round_count = 1, .steps = 150000},
    {.camp = {.earlier_ticks = TAPE_MAX_TICKS}, .round_count = 1, .steps = 1000000},
    {.camp = {.spread_tiles = 40}, .round_count = 1, .steps = 200000},
    {.camp = {.earlier_ticks = 300, .spread_tiles = 20},
     .first_round = 1,
     .round_count = 1,
     .steps = 400000},
    {.camp = {.spread_tiles = 80}, .round_count = 1, .steps = 200000},
    {.camp = {.earlier_ticks = 150}, .first_round = 3, .round_count = 3, .steps = 1500000},
    {.camp = {.earlier_ticks = TAPE_MAX_TICKS},
     .first_round = 1,
     .round_count = 3,
     .steps = 1500000},
};

// Each time through the list has other camps and whims. A checkpoint gets only one: if it is not
// reached, the way on from it is still to be searched for.
enum { COIN_OUTINGS = 8 * COUNT_OF(outings) };

typedef void Task(Solver *solver);

struct Solver {
    SolveOptions options;
    bool checks_checkpoints;
    Outcome outcome;
    Effort effort;
    Task *task; // what to do a little of next

    Journal journal;
    Pilot start;
    Survey survey;
    Chart chart;
    Camps camps;
    Quest quest;
    Proof proof; // of what can be reached from the start, once that is in doubt
    bool has_proof;

    Job job;
    int sight;  // the coin or checkpoint in hand
    int outing; // the way of setting out for it

    // For playing a quest's moves again.
    Pilot pilot;
    Log log;
    int played;
};

static Task next_checkpoint, next_coin;

PRINTF_LIKE(3, 4) static void conclude(Solver *solver, Verdict verdict, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(solver->outcome.why, sizeof solver->outcome.why, format, values);
    va_end(values);
    solver->outcome.verdict = verdict;
}

static bool is_out_of_budget(const Solver *solver)
{
    return solver->effort.steps >= solver->options.budget_steps;
}

static void report_failure(Solver *solver)
{
    Outcome *outcome = &solver->outcome;
    const char *proved = solver->quest.why_impossible;
    Spot at = outcome->furthest, from = solver->quest.root.world.checkpoint;
    char detail[sizeof solver->quest.why_impossible];
    snprintf(detail, sizeof detail, "got as far as %d,%d %s", at.x + 1, at.y + 1,
             is_out_of_budget(solver) ? "before the budget ran out" : "and found no way on");
    if (solver->job == JOB_LEAVE_CHECKPOINT) {
        conclude(solver, VERDICT_UNDECIDED, "no fair route from the checkpoint at %d,%d: %s",
                 from.x + 1, from.y + 1, *proved ? proved : detail);
    } else {
        conclude(solver, *proved ? VERDICT_IMPOSSIBLE : VERDICT_UNDECIDED, "%s",
                 *proved ? proved : detail);
    }
}

static void resume_outings(Solver *solver)
{
    solver->task = solver->job == JOB_COIN ? next_coin : next_checkpoint;
}

// Hands the log of a route, or of a failure, to the outcome.
static void publish_log(Solver *solver)
{
    Outcome *outcome = &solver->outcome;
    const World *world = &solver->pilot.world;
    Point end = body_corner(&world->player.body);
    solver->effort.out_of_memory |= !path_append(&solver->log.trail, end);
    path_free(&outcome->trail);
    outcome->trail = solver->log.trail;
    solver->log.trail = (Path){0};
    outcome->furthest = pilot_spot(&solver->pilot);
    outcome->furthest.y = clamp_int(outcome->furthest.y, 0, world->level->height - 1);
    if (solver->job == JOB_ROUTE) {
        outcome->route = solver->log.tape;
        outcome->route_wins = world->won;
        solver->log.tape = (Tape){0};
    }
    if (!world->won)
        report_failure(solver);
}

// Plays the quest's moves again from its root, now that all the search did has been forgotten.
static void replay(Solver *solver)
{
    const Quest *quest = &solver->quest;
    if (solver->played == quest->moves.count || solver->log.is_cut_short) {
        solver->effort.out_of_memory |=
            solver->log.is_cut_short && solver->log.tape.ticks < TAPE_MAX_TICKS;
        if (solver->job == JOB_ROUTE || solver->job == JOB_LEAVE_CHECKPOINT)
            publish_log(solver);
        resume_outings(solver);
        return;
    }
    int tick = solver->pilot.world.tick;
    pilot_move(&solver->pilot, quest->style, quest->moves.items[solver->played++], &solver->log);
    solver->effort.steps += solver->pilot.world.tick - tick;
    if (quest->succeeded && (solver->checks_checkpoints || solver->options.coins))
        camps_visit(&solver->camps, &solver->pilot, solver->played == quest->moves.count);
}

static void clear_log(Log *log)
{
    tape_free(&log->tape);
    path_free(&log->trail);
    log->is_cut_short = false;
}

static void pursue(Solver *solver)
{
    if (!quest_work(&solver->quest))
        return;
    // Of a way from a checkpoint only a failure is worth seeing, and of an outing only a success.
    if (solver->job != JOB_ROUTE &&
        solver->quest.succeeded == (solver->job == JOB_LEAVE_CHECKPOINT)) {
        resume_outings(solver);
        return;
    }
    clear_log(&solver->log);
    solver->pilot = solver->quest.root;
    solver->played = 0;
    solver->task = replay;
}

static void begin_win(Solver *solver, Job job, const Pilot *root)
{
    solver->job = job;
    solver->task = pursue;
    quest_begin(&solver->quest, &solver->chart, root,
                (QuestOptions){.errand = {.kind = ERRAND_WIN},
                               .fair = solver->options.fair,
                               .doubts_via = job == JOB_ROUTE && root->world.tick > 0,
                               .limit_steps = solver->options.budget_steps});
}

// Few outings fail, so the proof is put off until one has. Returns true while it is at work.
static bool is_proving(Solver *solver)
{
    if (solver->outing == 0 || solver->has_proof)
        return false;
    solver->has_proof = proof_work(&solver->proof);
    return true;
}

static bool may_touch(const Solver *solver, Spot spot)
{
    return !solver->has_proof || proof_may_touch(&solver->proof, spot);
}

static void set_out(Solver *solver, Job job, Spot spot)
{
    const Outing *outing = &outings[solver->outing % COUNT_OF(outings)];
    int64_t limit = solver->effort.steps + outing->steps, budget = solver->options.budget_steps;
    solver->job = job;
    solver->task = pursue;
    solver->camps.latest = camps_choose(&solver->camps, spot, outing->camp, solver->outing);
    quest_begin(&solver->quest, &solver->chart, camps_pilot(&solver->camps, solver->camps.latest),
                (QuestOptions){.errand = {job == JOB_COIN ? ERRAND_COIN : ERRAND_CHECKPOINT, spot},
                               .fair = solver->options.fair,
                               .whim = solver->outing,
                               .first_round = outing->first_round,
                               .round_count = outing->round_count,
                               .limit_steps = min_int64(limit, budget)});
}

static void list_missed_coins(Solver *solver)
{
    Spots *coins = &solver->survey.sights[SIGHT_COIN];
    Outcome *outcome = &solver->outcome;
    outcome->missed_coins = coins->items;
    for (int i = 0; solver->options.coins && i < coins->count; i++)
        if (!solver->camps.coins_taken[i])
            coins->items[outcome->missed_coin_count++] = coins->items[i];
    bool was_cut_short = outcome->missed_coin_count > 0 && is_out_of_budget(solver);
    conclude(solver, VERDICT_SOLVED, "%s", was_cut_short ? "the budget ran out" : "");
}

static void next_coin(Solver *solver)
{
    const Spots *coins = &solver->survey.sights[SIGHT_COIN];
    solver->outcome.doing = "trying the coins";
    solver->effort.steps++;
    if (!solver->options.coins || solver->outing == COIN_OUTINGS || is_out_of_budget(solver)) {
        list_missed_coins(solver);
    } else if (solver->sight == coins->count) {
        solver->sight = 0;
        solver->outing++;
    } else if (solver->camps.coins_taken[solver->sight]) {
        solver->sight++;
    } else if (!is_proving(solver)) {
        Spot coin = coins->items[solver->sight++];
        if (may_touch(solver, coin))
            set_out(solver, JOB_COIN, coin);
    }
}

// As after a death there: with what the player had on reaching it or, failing that, at the start.
static void leave_checkpoint(Solver *solver, Spot spot)
{
    int camp = solver->camps.checkpoint_camps[solver->sight];
    const Pilot *arrival = camps_pilot(&solver->camps, camp);
    World world = arrival->world;
    world.progress = world.saved;
    world.held = 0;
    world_place(&world, spot);
    pilot_start(&solver->pilot, &world);
    solver->pilot.via = arrival->via;
    begin_win(solver, JOB_LEAVE_CHECKPOINT, &solver->pilot);
}

static void next_checkpoint(Solver *solver)
{
    const Spots *checkpoints = &solver->survey.sights[SIGHT_CHECKPOINT];
    solver->outcome.doing = "trying the checkpoints";
    solver->effort.steps++;
    if (!solver->checks_checkpoints || solver->sight == checkpoints->count) {
        solver->sight = 0;
        solver->task = next_coin;
        return;
    }
    Spot spot = checkpoints->items[solver->sight];
    bool is_reached = solver->camps.checkpoint_camps[solver->sight] != 0;
    if (!is_reached && is_proving(solver))
        return;
    if (!is_reached && may_touch(solver, spot) && solver->outing < COUNT_OF(outings)) {
        set_out(solver, JOB_REACH_CHECKPOINT, spot);
        solver->outing++;
        return;
    }
    if (may_touch(solver, spot))
        leave_checkpoint(solver, spot);
    solver->sight++;
    solver->outing = 0;
}

static int nearest_via(const Pilot *pilot)
{
    const Level *level = pilot->world.level;
    Spot at = pilot_spot(pilot);
    int nearest = 0, least = INT32_MAX;
    for (int i = 0; pilot->world.tick > 0 && i < level->via_count; i++) {
        int tiles = spot_distance(level->via[i], at);
        if (tiles < least) {
            least = tiles;
            nearest = i;
        }
    }
    return nearest;
}

static void look_round(Solver *solver)
{
    if (!survey_work(&solver->survey))
        return;
    chart_begin(&solver->chart, &solver->survey);
    proof_begin(&solver->proof, &solver->survey, &solver->start.world);
    solver->start.via = nearest_via(&solver->start);
    camps_begin(&solver->camps, &solver->start);
    if (!solver->effort.out_of_memory)
        begin_win(solver, JOB_ROUTE, &solver->start);
}

Solver *solver_new(const Level *level, const World *from, SolveOptions options)
{
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->options = options;
    if (options.budget_steps <= 0)
        solver->options.budget_steps = SOLVE_DEFAULT_BUDGET_STEPS;
    solver->checks_checkpoints = options.fair && !from;
    solver->outcome.doing = "looking for a route";
    solver->task = look_round;
    solver->survey = (Survey){.level = level, .effort = &solver->effort};
    solver->camps.survey = &solver->survey;

    World world;
    world_start(&world, level, &solver->journal);
    if (from) {
        world_copy(&world, from);
        world.journal = &solver->journal;
    }
    pilot_start(&solver->start, &world);
    if (!from || journal_copy(&solver->journal, from->journal))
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
            conclude(solver, VERDICT_UNDECIDED, "out of memory");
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
    quest_free(&solver->quest);
    proof_free(&solver->proof);
    camps_free(&solver->camps);
    chart_free(&solver->chart);
    survey_free(&solver->survey);
    journal_free(&solver->journal);
    clear_log(&solver->log);
    tape_free(&solver->outcome.route);
    path_free(&solver->outcome.trail);
    free(solver);
}
