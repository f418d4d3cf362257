// A simulated keyboard on a terminal that reports no releases, for the solver and the tests.
//
//     Keyboard keyboard = {.timing = {.delay_ms = 500, .interval_ms = 30}};
//     keyboard_press(&keyboard, ACTION_RIGHT, now_ms);
//     for each tick:  keyboard_type(&keyboard, &controls, now_ms);  then controls_tick
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include "input/controls.h"

// Set `timing` and zero the rest.
typedef struct {
    KeyTiming timing;
    int64_t next_ms; // of the next stroke
    uint8_t action;  // of the last key pressed
    bool down;       // that key still is
    bool unsent;     // its press has not been taken yet
} Keyboard;

// Ends the repeats of any other key for good. Take each press before making the next.
void keyboard_press(Keyboard *keyboard, Action action, int64_t now_ms);

void keyboard_release(Keyboard *keyboard, Action action);

// Takes the next stroke that is due by `now_ms`, and gives its time; ACTION_NONE if none is.
Action keyboard_take(Keyboard *keyboard, int64_t now_ms, int64_t *at_ms);

// Gives the controls every stroke that is due.
void keyboard_type(Keyboard *keyboard, Controls *controls, int64_t now_ms);

#endif
