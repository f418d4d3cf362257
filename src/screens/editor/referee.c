#include "screens/editor/referee.h"

#include <stdio.h>

void referee_stop(Referee *referee)
{
    referee->is_stale = true;
    referee->ruling = RULING_NONE;
}

void referee_start(Referee *referee, const Level *level)
{
    referee_stop(referee);
    referee->level = level;
    referee->ruling = RULING_SEARCHING;
}

bool referee_is_working(const Referee *referee)
{
    return referee->ruling == RULING_SEARCHING || referee->ruling == RULING_FINISHABLE;
}

bool referee_fell_short(const Referee *referee)
{
    return referee->ruling == RULING_IMPOSSIBLE || referee->ruling == RULING_UNDECIDED ||
           referee->ruling == RULING_NOT_FAIR;
}

static void conclude(Referee *referee, const Outcome *outcome)
{
    bool solved = outcome->verdict == VERDICT_SOLVED;
    Ruling ruling = outcome->verdict == VERDICT_IMPOSSIBLE ? RULING_IMPOSSIBLE : RULING_UNDECIDED;
    if (referee->ruling == RULING_FINISHABLE)
        ruling = solved ? RULING_FAIR : RULING_NOT_FAIR;
    else if (solved)
        ruling = RULING_FINISHABLE;

    snprintf(referee->why, sizeof referee->why, "%s", outcome->why);
    referee->furthest = outcome->furthest;
    referee->ticks = solved ? outcome->route.ticks : referee->ticks;
    // The fair route is about to follow, and is the one that a person would take.
    if (ruling != RULING_FINISHABLE || referee->trail.count == 0) {
        referee->trail.count = 0;
        for (int i = 0; i < outcome->trail.count; i++)
            path_append(&referee->trail, outcome->trail.points[i]);
    }
    solver_free(referee->solver);
    referee->solver = NULL;
    referee->is_stale = true;
    referee->ruling = ruling;
}

void referee_advance(Referee *referee)
{
    if (referee->is_stale) {
        solver_free(referee->solver);
        referee->solver = solver_new(referee->level, NULL,
                                     (SolveOptions){.fair = referee->ruling == RULING_FINISHABLE});
        referee->is_stale = false;
    }
    if (!referee->solver)
        conclude(referee, &(Outcome){.verdict = VERDICT_UNDECIDED, .why = "out of memory"});
    else if (solver_advance(referee->solver, SOLVE_SLICE_STEPS))
        conclude(referee, solver_outcome(referee->solver));
}

void referee_free(Referee *referee)
{
    solver_free(referee->solver);
    path_free(&referee->trail);
}
