// One run of a level as it is being played: keys become buttons, steps, a tape and a picture.
#ifndef GAME_ATTEMPT_H
#define GAME_ATTEMPT_H

#include "game/forecast.h"
#include "game/outcome.h"
#include "input/controls.h"
#include "store/store.h"
#include "view/scene.h"

// Pausing is slow motion, so a run with more pauses than this is assisted.
enum { FREE_PAUSES = 5 };

// The world points into it, so it must not be moved. A zeroed Attempt is ready to start.
typedef struct {
    Store *store; // for the settings, and for what is learned of the keyboard
    World world;
    Journal journal;
    Forecast forecast;
    Scene scene; // of attempt_shown
    Controls controls;
    Replay run;       // the tape, keys and assists so far
    bool is_practice; // its tape does not tell the whole run, so it can be neither kept nor raced
    bool refuses_assists;
    int deaths_at_checkpoint;
    int pauses, paused_at_tick;
} Attempt;

void attempt_start(Attempt *attempt, Store *store, const Level *level);

// For a race, before the first tick: the settings neither slow it nor turn harm off.
void attempt_refuse_assists(Attempt *attempt);

// Makes it practice, from this spot.
void attempt_place(Attempt *attempt, Spot spot);

// `mode` is only for the record: `controls` goes by the phase and by controls_choose.
void attempt_key(Attempt *attempt, Action action, Phase phase, KeysMode mode, int64_t now_ms);

// The picture is `ahead_ms` ahead of the world.
void attempt_tick(Attempt *attempt, int ahead_ms, int64_t now_ms);

// The world to draw.
static inline const World *attempt_shown(const Attempt *attempt)
{
    return forecast_world(&attempt->forecast, &attempt->world);
}

// The clock has stopped, for any reason. False if that is no new pause: the run has not begun, is
// won, or has not moved since the last.
bool attempt_pause(Attempt *attempt);

// Whether the last tick should ring the bell.
bool attempt_is_audible(const Attempt *attempt);

bool attempt_is_assisted(const Attempt *attempt);

// How it has gone so far, with nothing yet of the level's record.
PlayOutcome attempt_outcome(const Attempt *attempt);

// Saves what was learned of the keyboard, and frees the rest.
void attempt_end(Attempt *attempt);

#endif
