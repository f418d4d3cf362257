#include "input/controls.h"

enum {
    // Past the jump buffer, so that a press shortly before a stomp gives the full bounce.
    JUMP_HOLD_TICKS = 12,
    DROP_TICKS = 4,
    EDGE_BUTTONS = BUTTON_JUMP | BUTTON_BOMB | BUTTON_RESTART, // those that act when they go down
};

static const Buttons buttons_of[HELD_ACTION_COUNT] = {
    [ACTION_LEFT] = BUTTON_LEFT,          [ACTION_RIGHT] = BUTTON_RIGHT,
    [ACTION_JUMP] = BUTTON_JUMP,          [ACTION_SHORT_HOP] = BUTTON_JUMP,
    [ACTION_DOWN] = BUTTON_DOWN,          [ACTION_BOMB] = BUTTON_BOMB,
    [ACTION_CHECKPOINT] = BUTTON_RESTART,
};

static int way_of(Action action)
{
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

static bool is_jump(Action action)
{
    return action == ACTION_JUMP || action == ACTION_SHORT_HOP;
}

static void press_jump(Controls *controls, Action action, int hold_ticks)
{
    controls->pressed |= BUTTON_JUMP;
    controls->short_hop = action == ACTION_SHORT_HOP;
    controls->jump_ticks = (uint8_t)hold_ticks;
    controls->take_off_ticks = JUMP_BUFFER_TICKS + 2;
    stride_jump(&controls->stride);
}

// ---- Timed keys

static void typed_press(Controls *controls, Action action)
{
    if (way_of(action)) {
        stride_press(&controls->stride, way_of(action));
    } else if (is_jump(action)) {
        press_jump(controls, action, JUMP_HOLD_TICKS);
    } else if (action == ACTION_DOWN) {
        controls->braking = stride_brake(&controls->stride);
        controls->drop_ticks = controls->braking ? 0 : DROP_TICKS;
    } else {
        stride_silence(&controls->stride);
        controls->pressed |= (int)action < HELD_ACTION_COUNT ? buttons_of[action] : 0;
    }
}

// No repeat has followed the doubtful stroke, so it was a press.
static void settle_doubt(Controls *controls)
{
    const Typing *typing = &controls->typing;
    controls->doubting = false;
    // A brake let go just after its first repeat looks the same, and must not drop anyone.
    if (typing->action == ACTION_DOWN && controls->braking && typing->stroke == STROKE_MAYBE_REPEAT)
        controls->braking = false;
    else
        typed_press(controls, typing->action);
}

static void typed_key(Controls *controls, Action action, int64_t now_ms)
{
    if (controls->doubting && action != controls->typing.action)
        settle_doubt(controls);
    if ((int)action < HELD_ACTION_COUNT)
        controls->keys_down[action] = 0;

    int way = way_of(action);
    Stroke stroke = typing_hear(&controls->typing, action, now_ms);
    controls->doubting = false;
    if (stroke == STROKE_REPEAT) {
        if (way)
            stride_repeat(&controls->stride, way);
    } else if (stroke == STROKE_PRESS || (way && !controls->stride.wary)) {
        // Press or repeat, a direction means the same, so it need not wait to be told apart.
        typed_press(controls, action);
    } else {
        controls->doubting = true;
    }
}

// ---- Exact keys

// A repeat or a release may end what began as a typed key, before the terminal was trusted.
static void exact_key(Controls *controls, Action action, Phase phase)
{
    uint8_t *down = &controls->keys_down[action];
    Stride *stride = &controls->stride;
    int way = way_of(action);
    if (way && (phase != PHASE_RELEASE || way == stride->way || way == stride->last_way)) {
        controls->pressed |= stride->fresh && way == stride->way ? buttons_of[action] : 0;
        *stride = (Stride){0};
    }

    if (phase == PHASE_RELEASE) {
        *down -= *down > 0;
        if (action == ACTION_JUMP && !controls->short_hop)
            controls->jump_ticks = 0;
    } else if (action == ACTION_SHORT_HOP) {
        if (phase == PHASE_PRESS)
            press_jump(controls, action, JUMP_HOLD_TICKS);
    } else if (phase == PHASE_PRESS || (!*down && !(buttons_of[action] & EDGE_BUTTONS))) {
        *down += *down < MAX_KEYS_PER_ACTION;
        controls->pressed |= buttons_of[action];
        if (way)
            controls->latest_way = (int8_t)way;
        else if (action == ACTION_JUMP)
            press_jump(controls, action, 0);
        else if (action == ACTION_DOWN)
            stride_brake(stride);
    }
}

void controls_key(Controls *controls, Action action, Phase phase, int64_t now_ms)
{
    if (phase == PHASE_TYPED)
        typed_key(controls, action, now_ms);
    else if ((int)action < HELD_ACTION_COUNT)
        exact_key(controls, action, phase);
}

// ---- Ticks

// Holds the button for a key that cannot: through the rise, or for a short hop's few ticks of it.
static Buttons hold_jump(Controls *controls, Footing footing)
{
    if (footing.jumped && !(controls->pressed & BUTTON_JUMP)) {
        controls->take_off_ticks = 0;
        if (controls->short_hop && controls->jump_ticks)
            controls->jump_ticks = SHORT_HOP_TICKS - 1;
    }
    if (!controls->jump_ticks) {
        controls->short_hop = false;
        return 0;
    }
    if (controls->short_hop || !footing.rising)
        controls->jump_ticks--;
    else
        controls->jump_ticks = 1;
    return BUTTON_JUMP;
}

// Down in the air is a brake, and must not carry the player through what they land on.
static Buttons hold_down(Controls *controls, Footing footing)
{
    if (controls->drop_ticks == DROP_TICKS && (!footing.grounded || footing.sliding)) {
        controls->braking = true;
        controls->drop_ticks = 0;
    }
    if (!controls->drop_ticks)
        return 0;
    controls->drop_ticks--;
    return BUTTON_DOWN;
}

// A button that was down in the last tick must come up for one before it can be pressed again.
// In the rise of a jump that would cut it short, and the press could do nothing anyway.
static Buttons add_presses(Controls *controls, Buttons held, Footing footing)
{
    Buttons again = controls->pressed & controls->last & EDGE_BUTTONS;
    if (footing.rising)
        again &= (Buttons)~BUTTON_JUMP;
    Buttons buttons = (held | controls->pressed) & (Buttons)~again;
    controls->pressed = again;
    if (buttons & BUTTON_LEFT && buttons & BUTTON_RIGHT)
        buttons &= (Buttons) ~(controls->latest_way < 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    return buttons;
}

Buttons controls_tick(Controls *controls, Footing footing, int64_t now_ms)
{
    const Typing *typing = &controls->typing;
    if (controls->doubting && typing_hold(typing, typing->action, now_ms) != HOLD_UNSURE)
        settle_doubt(controls);

    Buttons held = hold_jump(controls, footing) | hold_down(controls, footing);
    Hold hold = typing_hold(typing, controls->stride.way < 0 ? ACTION_LEFT : ACTION_RIGHT, now_ms);
    held |= stride_tick(&controls->stride, footing, hold, controls->take_off_ticks > 0);
    controls->take_off_ticks -= controls->take_off_ticks > 0;
    for (int action = 0; action < HELD_ACTION_COUNT; action++)
        held |= controls->keys_down[action] ? buttons_of[action] : 0;

    controls->last = add_presses(controls, held, footing);
    return controls->last;
}

void controls_let_go(Controls *controls)
{
    // A key may still be repeating from before, as after a respawn.
    *controls =
        (Controls){.typing = controls->typing, .stride = {.wary = true}, .last = controls->last};
}

bool controls_run_is_guessed(const Controls *controls)
{
    return controls->stride.way && controls->stride.gait == GAIT_COAST;
}

KeyTiming controls_timing(const Controls *controls)
{
    return controls->typing.timing;
}

void controls_set_timing(Controls *controls, KeyTiming timing)
{
    typing_set_timing(&controls->typing, timing);
}
