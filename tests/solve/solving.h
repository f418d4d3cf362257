// Runs the solver on a level drawn in a test.
#ifndef SOLVE_SOLVING_H
#define SOLVE_SOLVING_H

#include "solve/solve.h"

// The outcome lasts until the next call. A route that claims to win is checked by playing it.
const Outcome *solving_world(const World *world, bool from_start, SolveOptions options);
const Outcome *solving(const char *drawing, SolveOptions options);

// Fails unless it is solved, both with direct buttons and fairly.
void assert_solved(const char *drawing);

// Fails unless it is solved in that way, on so many thousands of steps.
enum { PLAINLY, FAIRLY };
void assert_solved_within(int how, int thousand_steps, const char *drawing);

// The first tick at which the route presses the button, or -1.
int first_press(const Outcome *outcome, Buttons button);

#endif
