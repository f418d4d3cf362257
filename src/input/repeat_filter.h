// Makes a command's key act once however long it is held, where repeats look just like presses.
//
// A second stroke that comes when the first repeat would is kept waiting for a moment. If another
// follows at a keyboard's pace, the key is held and they are all dropped. If not, it was a press.
// Strokes that come sooner than any repeat can, as in a quick "qq", never wait.
#ifndef INPUT_REPEAT_FILTER_H
#define INPUT_REPEAT_FILTER_H

#include "input/typing.h"

// A zeroed RepeatFilter has heard nothing.
typedef struct {
    Typing typing;
    InputEvent waiting;
    int64_t due_ms; // when `waiting` proves to be a press; 0 if none waits
    bool is_held;
} RepeatFilter;

// Whether `waiting` has proved to be a press, by `now_ms` or by the coming of `next`, which may be
// NULL. It says so once. Ask before each repeat_filter_passes.
bool repeat_filter_frees(RepeatFilter *filter, const InputEvent *next, int64_t now_ms);

// Whether the event should act now. `command` is ACTION_NONE for one that is free to repeat.
bool repeat_filter_passes(RepeatFilter *filter, const InputEvent *event, Action command,
                          int64_t now_ms);

#endif
