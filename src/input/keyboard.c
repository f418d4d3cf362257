#include "input/keyboard.h"

void keyboard_press(Keyboard *keyboard, Action action, int64_t now_ms)
{
    keyboard->action = (uint8_t)action;
    keyboard->next_ms = now_ms;
    keyboard->down = keyboard->unsent = true;
}

void keyboard_release(Keyboard *keyboard, Action action)
{
    if (keyboard->action == action)
        keyboard->down = false;
}

Action keyboard_take(Keyboard *keyboard, int64_t now_ms, int64_t *at_ms)
{
    if (!(keyboard->down || keyboard->unsent) || keyboard->next_ms > now_ms)
        return ACTION_NONE;
    *at_ms = keyboard->next_ms;
    keyboard->next_ms +=
        keyboard->unsent ? keyboard->timing.delay_ms : keyboard->timing.interval_ms;
    keyboard->unsent = false;
    return keyboard->action;
}

void keyboard_type(Keyboard *keyboard, Controls *controls, int64_t now_ms)
{
    int64_t at_ms;
    for (Action action; (action = keyboard_take(keyboard, now_ms, &at_ms)) != ACTION_NONE;)
        controls_key(controls, action, PHASE_TYPED, at_ms);
}
