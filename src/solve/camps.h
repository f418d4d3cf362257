// Moments on the routes found so far, from which to set out for coins and checkpoints.
#ifndef SOLVE_CAMPS_H
#define SOLVE_CAMPS_H

#include "solve/pilot.h"
#include "solve/survey.h"

// Set `survey` and zero the rest.
typedef struct {
    const Survey *survey;
    bool *coins_taken;         // by coin: on some route
    int *checkpoint_camps;     // by checkpoint: the camp where it was first reached, or 0
    LIST_OF(struct Camp) list; // camp 0 is the start
    int latest;                // on the route being followed
} Camps;

void camps_begin(Camps *camps, const Pilot *start);
void camps_free(Camps *camps);

// Shows it the route from camp `latest` on, a move at a time.
void camps_visit(Camps *camps, const Pilot *pilot, bool is_last);

const Pilot *camps_pilot(const Camps *camps, int camp);

// A zeroed CampChoice is for the nearest as the crow flies.
typedef struct {
    int spread_tiles;  // any that is no more than this further may be taken for the nearest
    int earlier_ticks; // then go back along its route by at least this
} CampChoice;

int camps_choose(const Camps *camps, Spot spot, CampChoice choice, int seed);

#endif
