// Finds a route to a goal in legs: each is a plan and a search, such as for a key or to a wall.
// When a leg fails, it retries with other strategies, and from earlier legs.
#ifndef SOLVE_ROUTE_H
#define SOLVE_ROUTE_H

#include "solve/search.h"

typedef struct {
    Target goal;
    int window_ticks;   // that each input must have
    int most_failures;  // in a row; 0 for as many as there are strategies
    int first_strategy; // an index into the table in route.c
    int most_leg_ticks; // unless 0, it fails at once if the graph has no path as short as this
    int64_t limit_steps;
    bool ignores_via;
    const Fact *held; // must keep its value; may be NULL
} RouteOptions;

// Why the furthest attempt got no further.
typedef struct {
    int legs;
    Target target;
    bool has_path;  // in the graph
    int tiles_away; // through the air, if there is no path
    ItemKind missing_item;
    bool is_tight; // it could have gone on with an input at `tight_at` that has too small a window
    Spot tight_at;
} RouteFailure;

// Where a leg starts. Each but the first is the end of another, so they make a tree.
typedef struct {
    Bot bot;
    Target aim; // of the leg that ends here; zeroed if its path fell short
    int previous;
    int first_input, input_count; // that lead here from the previous, in the finder's `inputs`
    int depth;                    // legs before it that met their target
    int detours;                  // legs in a row before it that only found new ground
} LegStart;

typedef enum { ROUTE_PLANNING, ROUTE_SEARCHING, ROUTE_PLAYING, ROUTE_ENDED } RoutePhase;

typedef struct {
    bool succeeded;
    Route best;           // the whole route, or the furthest attempt
    RouteFailure failure; // if it has failed at all
    int failures;         // since it last got further
    int64_t failed_steps; // used by failed searches, on all routes so far

    NavGraph graph;
    Plan plan;
    Search search;
    RouteOptions options;
    RoutePhase phase;
    ARRAY(LegStart) legs;
    BotInputs inputs;
    int leg, deepest_leg;
    bool skips_graph;
    LegStart next; // where the search that has just ended leads
    int end_tick, next_input, journal_start;
} RouteFinder;

// The finder must not be moved afterwards. Finish `graph.level` before the first route.
void route_finder_start(RouteFinder *finder, const Level *level, Effort *effort);
void route_finder_free(RouteFinder *finder);

// The bot's journal is used, and put back as it was by the end.
void route_begin(RouteFinder *finder, const Bot *bot, RouteOptions options);
bool route_work(RouteFinder *finder);

#endif
