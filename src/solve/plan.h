// Decides what to head for next, and spreads a field toward it: the goal, a via point or a coin;
// or first a key or a bomb, if the way there has more gates than the player can open.
#ifndef SOLVE_PLAN_H
#define SOLVE_PLAN_H

#include "solve/field.h"
#include "solve/pilot.h"
#include "solve/stages.h"

typedef enum {
    ERRAND_WIN,
    ERRAND_COIN, // take it, and then stand somewhere
    ERRAND_CHECKPOINT,
} ErrandKind;

typedef struct {
    ErrandKind kind;
    Spot spot; // of the coin or the checkpoint
} Errand;

typedef enum {
    AIM_ERRAND,
    AIM_KEY,
    AIM_BOMB,
    AIM_CLOSEST, // the chart has no way there, so get as near as it can
    AIM_SURVIVE, // until a bomb goes off
} Aim;

typedef enum {
    PLAN_CHARTING,
    PLAN_CHOOSING,
    PLAN_AIMING,
    PLAN_SPREADING,
    PLAN_MADE,
} PlanPhase;

// Set `chart`, `errand`, `follows_via` and `stocks_up`, and zero the rest.
typedef struct {
    Chart *chart;
    Errand errand;
    bool follows_via;
    bool stocks_up; // takes a bomb for every wall ahead, in case there is no coming back for more

    // These hold once the plan is made.
    Aim aim;
    Field field;
    Spot beacon; // the target, for when only the straight line to it is known
    Gates gates;
    int errand_ticks; // if every gate on the way could be opened; TOO_FAR if there is no way

    Pilot pilot;
    Place anchor;
    PlanPhase phase;
    int cursor;
    unsigned fetching, unobtainable; // LOCK_ flags
    bool aims_wide;                  // at every target, and not only the near and urgent ones
    int least_remoteness;
    uint8_t *urgency[SIGHT_KIND_COUNT]; // by coin and by key; may be NULL
} Plan;

// `anchor` is where the player last stood.
void plan_begin(Plan *plan, const Pilot *pilot, Place anchor);
bool plan_work(Plan *plan);
void plan_free(Plan *plan);

bool plan_is_done(const Plan *plan, const World *world);

// The time to run to the beacon, were there no walls and no gravity.
int plan_beeline_ticks(const Plan *plan, const Pilot *pilot);

// Whether the errand is for a coin, and only the landing is left.
bool plan_has_coin(const Plan *plan, const World *world);

// The ticks left, or TOO_FAR. Where staying alive is all there is to do, time passed is progress.
int plan_estimate(const Plan *plan, const World *world, int ticks_left_before, int ticks_passed);

// Tells apart the situations that need different plans.
Situation plan_situation(const Plan *plan, const Pilot *pilot);

// The search got stuck in this world, perhaps for leaving a coin or a key behind a one-way drop.
// From now on, those that are still there come sooner than the rest.
void plan_regret(Plan *plan, const World *world);

// Whether every coin is needed, and one that there was a way to has been left behind for good.
bool plan_is_stranded(const Plan *plan);

// Whether a bomb dropped now would open the way.
bool plan_wants_bomb(const Plan *plan, const World *world);

#endif
