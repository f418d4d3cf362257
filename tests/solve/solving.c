#include "solve/solving.h"

#include "support/test.h"
#include "support/trial.h"

const Outcome *solving_world(const World *world, bool from_start, SolveOptions options)
{
    static Solver *solver;
    solver_free(solver);
    solver = solver_new(world->level, from_start ? NULL : world, options);
    assert_non_null(solver);
    while (!solver_advance(solver, SOLVE_SLICE_STEPS))
        continue;
    const Outcome *outcome = solver_outcome(solver);
    int journal_count = world->journal->count;
    World played = *world;
    for (int tick = 0; tick < outcome->route.ticks; tick++) {
        assert_false(played.won);
        world_step(&played, tape_at(&outcome->route, tick));
    }
    world->journal->count = journal_count;
    assert_int_equal(played.won, outcome->route_wins);
    assert_true(outcome->route_wins || outcome->verdict != VERDICT_SOLVED);
    return outcome;
}

const Outcome *solving(const char *drawing, SolveOptions options)
{
    return solving_world(trial_start(drawing), true, options);
}

void assert_solved(const char *drawing)
{
    for (int fair = 0; fair <= 1; fair++) {
        const Outcome *outcome =
            solving(drawing, (SolveOptions){.fair = fair, .budget_steps = 3000000});
        if (outcome->verdict != VERDICT_SOLVED)
            fail_msg("%s: %s", fair ? "fairly" : "with direct buttons", outcome->why);
    }
}

void assert_solved_within(int how, int thousand_steps, const char *drawing)
{
    const Outcome *outcome =
        solving(drawing, (SolveOptions){.fair = how == FAIRLY,
                                        .budget_steps = 1000 * (int64_t)thousand_steps});
    if (outcome->verdict != VERDICT_SOLVED)
        fail_msg("%s", outcome->why);
}

int first_press(const Outcome *outcome, Buttons button)
{
    for (int tick = 0; tick < outcome->route.ticks; tick++)
        if (tape_at(&outcome->route, tick) & button)
            return tick;
    return -1;
}
