// One run of a level as it is being played: keys become buttons, steps, a tape and a picture.
#ifndef SCREENS_ATTEMPT_H
#define SCREENS_ATTEMPT_H

#include "input/controls.h"
#include "screens/app.h"
#include "view/scene.h"

// The world points into it, so it must not be moved. A zeroed Attempt is ready to start.
typedef struct {
    World world;
    Journal journal;
    Scene scene;
    Controls controls;
    Replay run;       // the tape, keys and assists so far
    bool is_practice; // its tape does not tell the whole run, so it can be neither kept nor raced
    int deaths_at_checkpoint;
} Attempt;

void attempt_start(Attempt *attempt, const App *app, const Level *level);

// Makes it practice, from this spot.
void attempt_place(Attempt *attempt, Spot spot);

void attempt_key(Attempt *attempt, const App *app, Action action, Phase phase);
void attempt_tick(Attempt *attempt, App *app);

// Saves what was learned of the keyboard, and frees the rest.
void attempt_end(Attempt *attempt, App *app);

#endif
