#include "input/stride.h"

enum {
    DASH_TICKS = 3,      // at full speed, so that a press shows at once
    STEP_OFF_TICKS = 20, // enough to leave a ledge at a walk, even on ice
    SKID_TICKS = 4,      // a jump in the skid still goes that way: the repeat may just be late
    BALK_TICKS = 36,     // time to see that a ledge has stopped the run, and jump
    SETTLE_TICKS = 15,   // a brake this late is still a brake
};

static void start(Stride *stride, int way, Gait gait)
{
    *stride = (Stride){.way = (int8_t)way, .gait = (uint8_t)gait, .wary = stride->wary};
}

static void halt(Stride *stride)
{
    start(stride, 0, GAIT_STEP);
}

// Stops by itself, rather than by a key, so the player may still be about to jump or brake.
static void run_out(Stride *stride, bool blocked)
{
    *stride = (Stride){.gait = stride->gait,
                       .last_way = stride->way,
                       .resume_ticks = blocked ? BALK_TICKS : SKID_TICKS,
                       .settle_ticks = blocked ? BALK_TICKS : SETTLE_TICKS,
                       .wary = stride->wary};
}

void stride_press(Stride *stride, int way)
{
    bool carried = stride->way && (stride->leaping || stride->gait == GAIT_COAST);
    stride->wary = false;
    if (!carried) {
        // This may be the first repeat: one more tick bridges the wait for the second.
        int dash_ticks = DASH_TICKS + (stride->way == way);
        start(stride, way, GAIT_STEP);
        stride->dash_ticks = (uint8_t)dash_ticks;
        stride->fresh = true;
    } else if (way != stride->way) {
        stride_brake(stride);
    } else if (stride->gait == GAIT_RUN) {
        stride->gait = GAIT_STEP;
    }
}

void stride_repeat(Stride *stride, int way)
{
    if (way != stride->way) {
        start(stride, way, GAIT_RUN);
        stride->fresh = true;
    }
    stride->gait = GAIT_RUN;
    stride->dash_ticks = stride->step_off_ticks = 0;
}

void stride_silence(Stride *stride)
{
    if (stride->way && stride->gait == GAIT_RUN)
        stride->gait = GAIT_COAST;
}

void stride_jump(Stride *stride)
{
    if (stride->resume_ticks)
        start(stride, stride->last_way, stride->gait);
    stride_silence(stride);
    stride->leaping = stride->way != 0;
    stride->dash_ticks = stride->step_off_ticks = 0;
}

bool stride_brake(Stride *stride)
{
    bool moving = stride->way || stride->settle_ticks;
    halt(stride);
    stride->skidding = moving;
    return moving;
}

// A key pressed while dead is meant for the new life; all else is not.
static void follow_life(Stride *stride, Footing footing)
{
    if (footing.died || (footing.respawned && stride->gait != GAIT_STEP))
        halt(stride);
    if (footing.respawned) {
        stride->wary = !stride->fresh || !stride->way;
        stride->leaping = false;
    }
}

static void follow_ground(Stride *stride, Footing footing, bool taking_off)
{
    bool stepped = stride->gait == GAIT_STEP;
    if (stride->fresh && (taking_off || (stepped ? !footing.grounded : footing.launched)))
        stride->leaping = true;
    else if (footing.grounded && !taking_off)
        stride->leaping = false;

    if (stride->fresh && stepped && (stride->way < 0 ? footing.ledge_left : footing.ledge_right))
        stride->step_off_ticks = STEP_OFF_TICKS;
    if (!footing.grounded)
        stride->step_off_ticks = 0;
    stride->fresh = false;
}

// On ice and conveyors, letting go is not enough to stop short of a ledge.
static Buttons rest(Stride *stride, Footing footing)
{
    stride->skidding = (stride->skidding || stride->settle_ticks) && footing.sliding;
    Buttons buttons = stride->skidding || stride->settle_ticks ? BUTTON_CAREFUL : 0;
    stride->resume_ticks -= stride->resume_ticks > 0;
    stride->settle_ticks -= stride->settle_ticks > 0;
    if (!stride->resume_ticks) {
        stride->last_way = 0;
        stride->gait = GAIT_STEP;
    }
    return buttons;
}

static Buttons step(Stride *stride, Footing footing)
{
    Buttons buttons = stride->step_off_ticks ? 0 : BUTTON_CAREFUL;
    stride->step_off_ticks -= stride->step_off_ticks > 0;
    if (stride->dash_ticks) {
        stride->dash_ticks--;
        return 0;
    }
    // A conveyor is faster than a walk, so against one the pace is kept over the level.
    bool losing_ground =
        footing.conveyor == -stride->way && footing.speed * (float)stride->way < WALK_SPEED;
    return losing_ground ? buttons : buttons | BUTTON_WALK;
}

Buttons stride_tick(Stride *stride, Footing footing, Hold hold, bool taking_off)
{
    follow_life(stride, footing);
    if (!stride->way)
        return rest(stride, footing);
    follow_ground(stride, footing, taking_off);

    Buttons way = stride->way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (stride->leaping)
        return way;
    bool blocked = footing.grounded && footing.blocked == stride->way;
    if (stride->gait == GAIT_COAST ? blocked : hold == HOLD_OVER) {
        run_out(stride, blocked);
        return rest(stride, footing);
    }
    if (stride->gait == GAIT_STEP)
        return way | step(stride, footing);
    bool sure = stride->gait == GAIT_RUN && hold == HOLD_REPEATING && !stride->wary;
    return sure ? way : way | BUTTON_CAREFUL;
}
