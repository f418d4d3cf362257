// What the model player knows of a level: the few inputs that lead from one footing to the next.
// Timing them afresh costs a small part of what planning does.
#ifndef RATE_MANOEUVRE_H
#define RATE_MANOEUVRE_H

#include "solve/replan.h"

enum { MANOEUVRE_MAX_INPUTS = 12, NO_MANOEUVRE = -1 };

typedef struct {
    Point at;
    uint64_t lasting_state;
    int fight_ticks; // left of the fight that she is in, or 0
    int coins;       // taken, if the goal needs them
    int pace;        // -2 or 2 at a run, -1 or 1 at a walk
    bool is_supported, has_won;
} Waypoint;

typedef struct {
    BotInput inputs[MANOEUVRE_MAX_INPUTS];
    int count;
    int end_tick;
    Waypoint from, to;  // at the first input, and at `end_tick`
    uint64_t situation; // at the first input, by replan_situation
    bool gains_ground;
    int window_ticks; // that its first input had when it was first timed; 0 until then
    int sequel;       // the one that was planned to follow it, or NO_MANOEUVRE
} Manoeuvre;

typedef LIST_OF(Manoeuvre) Manoeuvres;

// As far as it has been measured.
int manoeuvre_window(const BotInput *input);

// Adds the plan just made for `bot`, cut at its footings. There is always at least one.
// `window_ticks` is what the plan was asked to give each input.
void manoeuvres_learn(Manoeuvres *known, const Replanner *replanner, const Bot *bot,
                      int window_ticks, Effort *effort);

// Moves the inputs from `first` on, so that that one is in the middle of its window. Returns the
// window, or 0 with nothing changed if no time near its own works.
int manoeuvre_aim(Manoeuvre *manoeuvre, int first, const Bot *bot, Effort *effort);

// Finds one that the bot comes to with no more inputs and that has as much room as it used to,
// trying `likeliest` first. Aims a copy of it, or returns false if there is none.
bool manoeuvres_recall(Manoeuvres *known, const Replanner *replanner, int likeliest, const Bot *bot,
                       Manoeuvre *aimed, Effort *effort);

#endif
