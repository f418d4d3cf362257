// Keeps the key that a player is holding as a run ends from working the screen that comes next.
#ifndef SCREENS_HELD_KEY_H
#define SCREENS_HELD_KEY_H

#include "input/event.h"

// A zeroed HeldKey holds none. Only the last key pressed repeats, so one is enough.
typedef struct {
    Key key;
    int64_t until_ms; // without releases: by when it would have repeated
} HeldKey;

// Hears an event of play. `steers` is false for a key, such as pause, that is not for holding.
void held_key_hear(HeldKey *held, const InputEvent *event, bool steers, int64_t now_ms);

// Whether an event outside play is only that key, still down.
bool held_key_repeats(HeldKey *held, const InputEvent *event, int64_t now_ms);

#endif
