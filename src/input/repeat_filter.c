#include "input/repeat_filter.h"

enum {
    WAIT_MS = 100, // just over the slowest usual keyboard's interval
    SAME_WRITE_MS = 5
};

bool repeat_filter_frees(RepeatFilter *filter, const InputEvent *next, int64_t now_ms)
{
    bool is_disproved = next && (next->key != filter->waiting.key || next->phase != PHASE_TYPED ||
                                 now_ms - filter->typing.last_ms < SAME_WRITE_MS);
    if (!filter->due_ms || (now_ms < filter->due_ms && !is_disproved))
        return false;
    filter->due_ms = 0;
    return true;
}

bool repeat_filter_passes(RepeatFilter *filter, const InputEvent *event, Action command,
                          int64_t now_ms)
{
    if (event->phase != PHASE_TYPED || command == ACTION_NONE) {
        *filter = (RepeatFilter){0};
        return true;
    }
    Stroke stroke = typing_hear(&filter->typing, command, now_ms);
    filter->is_held = filter->due_ms || (filter->is_held && stroke == STROKE_REPEAT);
    filter->waiting = *event;
    filter->due_ms = stroke == STROKE_MAYBE_REPEAT ? now_ms + WAIT_MS : 0;
    return !filter->is_held && !filter->due_ms;
}
