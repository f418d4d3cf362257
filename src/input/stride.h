// Guesses which way the player means to go, and how fast, when no key is ever let go.
//
// - A press dashes, then walks until the first repeat is due: a tap is a step, and a hold never
//   stands still. Repeats mean a run, which ends soon after they do.
// - A jump key silences the direction's repeats for good, so a jump made while moving goes that
//   way at full speed, as does a direction pressed in the air. After a running jump the run goes
//   on. Down or the opposite key ends either.
// - Whatever is only guessed is `careful`, so it never leads off a ledge or into danger.
#ifndef INPUT_STRIDE_H
#define INPUT_STRIDE_H

#include "core/buttons.h"
#include "input/footing.h"
#include "input/typing.h"

typedef enum {
    GAIT_STEP,  // a press: a dash, then a walk until the first repeat is due
    GAIT_RUN,   // repeats are arriving
    GAIT_COAST, // another key has silenced them, so the run goes on as a guess
} Gait;

// A zeroed Stride is at rest.
typedef struct {
    int8_t way; // -1 or 1; 0 at rest
    uint8_t gait;
    uint8_t dash_ticks;
    uint8_t step_off_ticks; // in which a press made at a ledge may leave it
    int8_t last_way;        // what a jump resumes, for `resume_ticks` after a stop
    uint8_t resume_ticks;
    uint8_t settle_ticks; // after a stop, in which Down is still meant as the brake
    bool fresh;           // set going since the last tick
    bool leaping;         // at full speed until it lands
    bool skidding;        // since a stop, and still careful
    bool wary;            // since a respawn: repeats are careful
} Stride;

// A direction key, as typing.h has judged it.
void stride_press(Stride *stride, int way);
void stride_repeat(Stride *stride, int way);

// A jump has been pressed, whether or not it can leave the ground yet.
void stride_jump(Stride *stride);

// Another key has ended the direction's repeats, though it may still be down.
void stride_silence(Stride *stride);

// Returns whether there was anything to stop.
bool stride_brake(Stride *stride);

// `hold` is that of the key for `way`. `taking_off` is set while a jump waits to leave the ground.
Buttons stride_tick(Stride *stride, Footing footing, Hold hold, bool taking_off);

#endif
