#include "input/latch.h"

enum {
    WAIT_MS = 100, // just over the slowest usual keyboard's interval
    SAME_WRITE_MS = 5
};

bool latch_frees(Latch *latch, const InputEvent *next, int64_t now_ms)
{
    bool is_disproved = next && (next->key != latch->waiting.key || next->phase != PHASE_TYPED ||
                                 now_ms - latch->typing.last_ms < SAME_WRITE_MS);
    if (!latch->due_ms || (now_ms < latch->due_ms && !is_disproved))
        return false;
    latch->due_ms = 0;
    return true;
}

bool latch_passes(Latch *latch, const InputEvent *event, Action command, int64_t now_ms)
{
    if (event->phase != PHASE_TYPED || command == ACTION_NONE) {
        *latch = (Latch){0};
        return true;
    }
    Stroke stroke = typing_hear(&latch->typing, command, now_ms);
    latch->is_held = latch->due_ms || (latch->is_held && stroke == STROKE_REPEAT);
    latch->waiting = *event;
    latch->due_ms = stroke == STROKE_MAYBE_REPEAT ? now_ms + WAIT_MS : 0;
    return !latch->is_held && !latch->due_ms;
}
