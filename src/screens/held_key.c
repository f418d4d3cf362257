#include "screens/held_key.h"

// Both are a slow keyboard's, with room for a link's jitter.
enum { FIRST_REPEAT_MS = 800, NEXT_REPEAT_MS = 250 };

void held_key_hear(HeldKey *held, const InputEvent *event, bool steers, int64_t now_ms)
{
    if (event->kind != INPUT_KEY || (event->phase == PHASE_RELEASE && event->key != held->key))
        return;
    bool is_down = steers && event->phase != PHASE_RELEASE;
    *held = (HeldKey){.key = is_down ? event->key : 0, .until_ms = now_ms + FIRST_REPEAT_MS};
}

bool held_key_repeats(HeldKey *held, const InputEvent *event, int64_t now_ms)
{
    if (event->kind != INPUT_KEY || event->phase == PHASE_RELEASE)
        return false;
    bool repeats =
        held->key && event->key == held->key &&
        (event->phase == PHASE_REPEAT || (event->phase == PHASE_TYPED && now_ms < held->until_ms));
    *held = (HeldKey){.key = repeats ? held->key : 0, .until_ms = now_ms + NEXT_REPEAT_MS};
    return repeats;
}
