// A simulated keyboard and terminal, for the solver, the model player and the tests.
//
//     Keyboard keyboard = {.timing = {.delay_ms = 500, .interval_ms = 30}};
//     keyboard_press(&keyboard, ACTION_RIGHT, now_ms);
//     for each tick:  keyboard_type(&keyboard, &controls, &world, now_ms);  then controls_tick
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include "input/controls.h"

// Set `timing` or `is_exact`, and zero the rest.
typedef struct {
    KeyTiming timing;
    int64_t next_ms; // of the next stroke
    // Each has a bit for every Action.
    uint32_t down, unsent_presses, unsent_releases;
    uint8_t action; // of the last key pressed
    bool is_exact;  // it reports presses and releases, not repeats
} Keyboard;

// Unless it is exact, this ends the repeats of any other key for good. Take each press before
// making the next.
void keyboard_press(Keyboard *keyboard, Action action, int64_t now_ms);

void keyboard_release(Keyboard *keyboard, Action action);

static inline bool keyboard_is_down(const Keyboard *keyboard, Action action)
{
    return keyboard->down >> action & 1;
}

typedef struct {
    Action action;
    Phase phase;
    int64_t at_ms;
} KeyStroke;

// Takes the next stroke that is due by `now_ms`; false if none is.
bool keyboard_take(Keyboard *keyboard, int64_t now_ms, KeyStroke *stroke);

// Gives the controls every stroke that is due.
void keyboard_type(Keyboard *keyboard, Controls *controls, const World *world, int64_t now_ms);

#endif
