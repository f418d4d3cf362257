// Makes a command's key act once however long it is held, where repeats look just like presses.
//
// A second stroke that comes when the first repeat would is kept waiting for a moment. If another
// follows at a keyboard's pace, the key is held and they are all dropped. If not, it was a press.
// Strokes that come sooner than any repeat can, as in a quick "qq", never wait.
#ifndef INPUT_LATCH_H
#define INPUT_LATCH_H

#include "input/typing.h"

// A zeroed Latch has heard nothing.
typedef struct {
    Typing typing;
    InputEvent waiting;
    int64_t due_ms; // when `waiting` proves to be a press; 0 if none waits
    bool is_held;
} Latch;

// Whether `waiting` has proved to be a press, by `now_ms` or by the coming of `next`, which may be
// NULL. It says so once. Ask before each latch_passes.
bool latch_frees(Latch *latch, const InputEvent *next, int64_t now_ms);

// Whether the event should act now. `command` is ACTION_NONE for one that is free to repeat.
bool latch_passes(Latch *latch, const InputEvent *event, Action command, int64_t now_ms);

#endif
