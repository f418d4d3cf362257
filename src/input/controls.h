// Turns keys into each tick's buttons.
//
//     Controls controls = {0};
//     for each key:   controls_key(&controls, action, event->phase, now_ms);
//     for each tick:  world_step(&world, controls_tick(&controls, footing_of(&world), now_ms));
//
// Where releases are reported, buttons follow the keys exactly. For PHASE_TYPED keys, what is held
// is guessed from the timing of repeats (typing.h) and from what the player is doing (stride.h).
// Times are real ones, even in slow motion. A Controls owns nothing: copy it freely.
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "input/stride.h"

enum { HELD_ACTION_COUNT = ACTION_CHECKPOINT + 1 }; // those that press a button

// A zeroed Controls has no key down and has learned nothing.
typedef struct {
    Typing typing;
    Stride stride;
    uint8_t keys_down[HELD_ACTION_COUNT]; // known exactly
    int8_t latest_way;                    // of two opposite keys
    Buttons pressed;                      // and not yet seen by a tick
    Buttons last;                         // what the last tick was given
    uint8_t jump_ticks;                   // left of a jump that is held for the player
    uint8_t take_off_ticks;               // left for a jump to leave the ground
    uint8_t drop_ticks;
    bool short_hop;
    bool doubting; // the last typed key waits to be told from a repeat
    bool braking;  // the last Down was a brake, so its repeats do nothing
} Controls;

// Give it every action, even those that press no button: any key silences another's repeats.
// ACTION_NONE stands for a key that is not bound.
void controls_key(Controls *controls, Action action, Phase phase, int64_t now_ms);

// Call once before each step.
Buttons controls_tick(Controls *controls, Footing footing, int64_t now_ms);

// For a pause, lost focus or a new run. What was learned is kept.
void controls_let_go(Controls *controls);

// Whether the player runs on with no key known to be down, until the brake or an obstacle.
bool controls_run_is_guessed(const Controls *controls);

KeyTiming controls_timing(const Controls *controls);

// Values that no keyboard has count as not learned.
void controls_set_timing(Controls *controls, KeyTiming timing);

#endif
