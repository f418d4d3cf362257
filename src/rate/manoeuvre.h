// What the model player remembers of a level. A manoeuvre is the few inputs that lead from one
// footing to the next. Retiming a known one costs far less than planning again.
#ifndef RATE_MANOEUVRE_H
#define RATE_MANOEUVRE_H

#include "solve/replan.h"

enum { MANOEUVRE_MAX_INPUTS = 12, NO_MANOEUVRE = -1 };

// The player's state at one end of a manoeuvre.
typedef struct {
    Point at;
    uint64_t lasting_state;
    int fight_ticks; // left of a boss fight, or 0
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
    int window_ticks;    // that its first input had when it was first timed; 0 until then
    int successor;       // the manoeuvre that was planned to follow it, or NO_MANOEUVRE
    int64_t tried_until; // the step limit of the last recall to try it, so none tries it twice
} Manoeuvre;

typedef ARRAY(Manoeuvre) Manoeuvres;

// The input's window, as far as it has been measured.
int manoeuvre_window(const BotInput *input);

// Cuts the replanner's last route at its footings, and adds the parts: always at least one.
void manoeuvres_learn(Manoeuvres *known, Replanner *replanner);

// Shifts the inputs from `first` on, so that input `first` is in the middle of its window. Returns
// the window, or 0 with nothing changed if no nearby time works.
int manoeuvre_retime(Manoeuvre *manoeuvre, int first, const Bot *bot, Effort *effort);

// Looks for a manoeuvre whose start the bot reaches with no more inputs, and whose window is about
// as wide as before. Only that index is tried or, for NO_MANOEUVRE, any that gains ground. On
// success `found` is a retimed copy.
bool manoeuvres_recall(Manoeuvres *known, Replanner *replanner, int only, const Bot *bot,
                       Manoeuvre *found);

#endif
