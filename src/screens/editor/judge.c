#include "screens/editor/judge.h"

#include <stdio.h>

void judge_stop(Judge *judge)
{
    judge->is_stale = true;
    judge->ruling = RULING_NONE;
}

void judge_start(Judge *judge, const Level *level)
{
    judge_stop(judge);
    judge->level = level;
    judge->ruling = RULING_SEARCHING;
}

bool judge_is_working(const Judge *judge)
{
    return judge->ruling == RULING_SEARCHING || judge->ruling == RULING_FINISHABLE;
}

bool judge_fell_short(const Judge *judge)
{
    return judge->ruling == RULING_IMPOSSIBLE || judge->ruling == RULING_UNDECIDED ||
           judge->ruling == RULING_NOT_FAIR;
}

static void conclude(Judge *judge, const Outcome *outcome)
{
    bool solved = outcome->verdict == VERDICT_SOLVED;
    Ruling ruling = outcome->verdict == VERDICT_IMPOSSIBLE ? RULING_IMPOSSIBLE : RULING_UNDECIDED;
    if (judge->ruling == RULING_FINISHABLE)
        ruling = solved ? RULING_FAIR : RULING_NOT_FAIR;
    else if (solved)
        ruling = RULING_FINISHABLE;

    snprintf(judge->why, sizeof judge->why, "%s", outcome->why);
    judge->furthest = outcome->furthest;
    judge->ticks = solved ? outcome->route.ticks : judge->ticks;
    // The fair route is about to follow, and is the one that a person would take.
    if (ruling != RULING_FINISHABLE || judge->trail.count == 0) {
        judge->trail.count = 0;
        for (int i = 0; i < outcome->trail.count; i++)
            path_append(&judge->trail, outcome->trail.points[i]);
    }
    solver_free(judge->solver);
    judge->solver = NULL;
    judge->is_stale = true;
    judge->ruling = ruling;
}

void judge_advance(Judge *judge)
{
    if (judge->is_stale) {
        solver_free(judge->solver);
        judge->solver = solver_new(judge->level, NULL,
                                   (SolveOptions){.fair = judge->ruling == RULING_FINISHABLE});
        judge->is_stale = false;
    }
    if (!judge->solver)
        conclude(judge, &(Outcome){.verdict = VERDICT_UNDECIDED, .why = "out of memory"});
    else if (solver_advance(judge->solver, SOLVE_SLICE_STEPS))
        conclude(judge, solver_outcome(judge->solver));
}

void judge_free(Judge *judge)
{
    solver_free(judge->solver);
    path_free(&judge->trail);
}
