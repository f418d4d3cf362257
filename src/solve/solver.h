// The inside of a Solver, shared by solve.c, side_routes.c and explain.c.
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/proof.h"
#include "solve/route.h"
#include "solve/solve.h"

// A little work, after which it may name another as the solver's `task`.
typedef void Task(Solver *solver);

// A moment on a route that has been found, from which another can start.
typedef struct {
    Bot bot;
    Spot at;
    int previous; // on the same route; itself for the start
} Snapshot;

// What the routes found so far have done about a coin, an item or a checkpoint.
typedef struct {
    bool is_met;
    int snapshot; // on reaching a checkpoint; before taking an item
} Visit;

struct Solver {
    SolveOptions options;
    bool is_from_start;
    Outcome outcome;
    Effort effort;
    Journal journal;
    RouteFinder finder;
    Proof proof;
    Task *task, *then; // `then` follows a route's search, or its playing

    // The route in hand.
    Bot root;
    int root_snapshot;
    bool has_tried_proof;
    char why_impossible[120]; // if it was proved

    // Playing it.
    Bot bot;
    int next_input, last_snapshot;
    bool keeps_snapshots, writes_outcome;
    unsigned abilities_had;
    bool goes_over_top;
    Spot over_top_at;

    World winner; // at the end of the main route
    LIST_OF(Snapshot) snapshots;
    Visit *coins, *items, *checkpoints; // as the nav level lists them
    Ints checkpoint_order;              // as they were reached
    int route_checkpoints;              // how many of those the main route reached
    int cursor, inner_cursor, pass;
    int64_t traps_end_steps;

    // How the fair search failed, while a plain one is tried.
    Setback fair_setback;
    bool fair_was_cut_short; // by the budget, before it was really stuck
};

static inline const NavLevel *solver_level(const Solver *solver)
{
    return &solver->finder.plan.graph.level;
}

// Looks for a route from `root`, and then goes on to `then`. The result is in `finder`.
void solver_find(Solver *solver, const Bot *root, RouteOptions options, Task *then);

// Plays the route just found, and then goes on to `then`, with `bot` at its end.
enum { PLAY_KEEPS_SNAPSHOTS = 1 << 0, PLAY_WRITES_OUTCOME = 1 << 1 };
void solver_play(Solver *solver, unsigned how, Task *then);

PRINTF_LIKE(3, 4) void solver_conclude(Solver *solver, Verdict verdict, const char *format, ...);

// side_routes.c: all that follows a winning route, up to the verdict.
void side_routes_begin(Solver *solver);

// explain.c
PRINTF_LIKE(3, 4) void explain_remark(Outcome *outcome, Spot at, const char *format, ...);
void explain_route(Solver *solver);                                  // that `bot` has just won by
void explain_failure(const Solver *solver, char *text, size_t size); // of the route just played

// Whether it is the top tile of a gate that a touch opens, and is still shut.
bool explain_is_shut_door(const World *world, Spot at);

#endif
