#include "input/keyboard.h"

void keyboard_press(Keyboard *keyboard, Action action, int64_t now_ms)
{
    // A key that is down must come up before it can be pressed again.
    keyboard_release(keyboard, action);
    keyboard->action = (uint8_t)action;
    keyboard->next_ms = now_ms;
    keyboard->down |= 1u << action;
    keyboard->unsent_presses |= 1u << action;
}

void keyboard_release(Keyboard *keyboard, Action action)
{
    if (keyboard->is_exact)
        keyboard->unsent_releases |= keyboard->down & 1u << action;
    keyboard->down &= ~(1u << action);
}

static bool take_exact(Keyboard *keyboard, int64_t now_ms, KeyStroke *stroke)
{
    // A key that ends up down was let go first; one that ends up, last.
    uint32_t first_releases = keyboard->unsent_releases & keyboard->down;
    bool is_press = !first_releases && keyboard->unsent_presses;
    uint32_t *unsent = is_press ? &keyboard->unsent_presses : &keyboard->unsent_releases;
    if (!*unsent)
        return false;
    int action = __builtin_ctz(first_releases ? first_releases : *unsent);
    *unsent &= ~(1u << action);
    *stroke = (KeyStroke){(Action)action, is_press ? PHASE_PRESS : PHASE_RELEASE, now_ms};
    return true;
}

bool keyboard_take(Keyboard *keyboard, int64_t now_ms, KeyStroke *stroke)
{
    if (keyboard->is_exact)
        return take_exact(keyboard, now_ms, stroke);
    bool is_press = keyboard->unsent_presses;
    if (!(is_press || keyboard_is_down(keyboard, keyboard->action)) || keyboard->next_ms > now_ms)
        return false;
    *stroke = (KeyStroke){keyboard->action, PHASE_TYPED, keyboard->next_ms};
    keyboard->next_ms += is_press ? keyboard->timing.delay_ms : keyboard->timing.interval_ms;
    keyboard->unsent_presses = 0;
    return true;
}

void keyboard_type(Keyboard *keyboard, Controls *controls, const World *world, int64_t now_ms)
{
    for (KeyStroke stroke; keyboard_take(keyboard, now_ms, &stroke);)
        controls_key(controls, world, stroke.action, stroke.phase, stroke.at_ms);
}
