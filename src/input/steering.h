// Guesses which way the player means to go, and how fast, when no key is ever let go.
//
// 1. What you see decides: a key does the same at a walk as at a run, and after any wait.
// 2. A direction moves you that way at once, and only Down brakes. Against a jump it turns you
//    fully on the way up, and is a step back on the way down.
// 3. A jump made while moving goes that way, and the run goes on after it.
// 4. A guess that an obstacle stops leaves you leaning, and a jump goes the way you lean.
// 5. A guess never kills. A press leaves a ledge or a platform only if a copy of the world shows
//    that the drop is safe; otherwise it takes real repeats, or a jump.
// 6. What cannot be guessed has a key: the half step, or latched keys, which never time out.
#ifndef INPUT_STEERING_H
#define INPUT_STEERING_H

#include "core/world.h"
#include "input/typing.h"

typedef enum {
    GAIT_REST,
    GAIT_STOP,      // skidding or falling to a rest
    GAIT_WALK,      // a press: a burst, then a walk until the first repeat is due
    GAIT_RUN,       // repeats are arriving
    GAIT_FLY,       // a press in the air: full speed until it lands
    GAIT_RUN_ON,    // another key has silenced the repeats, so the run goes on as a guess
    GAIT_LEAN,      // against what stopped a guess
    GAIT_HALF_STEP, // `step_tiles` to go
    GAIT_DROP,      // through a platform, off a wall, under water, or to the foot of a ladder
    GAIT_CLIMB,     // to the top of a ladder
} Gait;

// A zeroed Steering is at rest.
typedef struct {
    float step_tiles; // to the right
    int8_t way;       // -1 or 1; 0 if the gait has none
    uint8_t gait;
    uint8_t burst_ticks;   // left at the start of a walk or a drop
    uint8_t cleared_ticks; // left in which an obstacle that was found safe may be passed
    bool is_diving;        // until a stroke, the brake, the bottom or a hazard; it outlasts a turn
    bool hugs_wall;        // it was pressed towards a wall that she was on, so wall jumps come back
    bool is_latched;
    bool is_wary; // of a key that has been down since before a respawn: its repeats are careful
} Steering;

// A direction key, as typing.h has judged it. `walk_ticks` is how long a lone press would last.
void steering_press(Steering *steering, const World *world, int way, int walk_ticks);
void steering_repeat(Steering *steering, const World *world, int way);

// Presses add up. A repeat only keeps the steps coming.
void steering_half_step(Steering *steering, const World *world, int way, bool is_repeat);

// Down: brakes and returns true, or from rest goes down if that is safe.
bool steering_down(Steering *steering, const World *world);

// Goes down, whatever lies below.
void steering_drop(Steering *steering, const World *world);

void steering_climb(Steering *steering);

// After a wall jump on a typed key: the run goes on away from the wall, unless she hugs it.
void steering_kick(Steering *steering, const World *world);

// Forgets the guess, with no skid.
void steering_rest(Steering *steering);

// `hold` is that of the key for `way`. `pressed` are the buttons that go down in this tick.
Buttons steering_tick(Steering *steering, const World *world, Hold hold, Buttons pressed);

#endif
