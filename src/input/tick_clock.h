// When ticks fall: one clock for the game and for whatever plays it on a simulated keyboard.
#ifndef INPUT_TICK_CLOCK_H
#define INPUT_TICK_CLOCK_H

#include "core/common.h"
#include "core/tuning.h"

static inline int64_t tick_length_us(int speed_percent)
{
    return (int64_t)1000000 * 100 / TICKS_PER_SECOND / speed_percent;
}

// The first millisecond in which something due at `us` is run.
static inline int64_t due_ms(int64_t us)
{
    return (us + 999) / 1000;
}

// When the step that follows `ticks` others is taken at full speed, counting from the first.
static inline int64_t tick_due_ms(int ticks)
{
    return due_ms(ticks * tick_length_us(100));
}

#endif
