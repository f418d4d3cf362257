#include "support/sprint.h"

#include "format/level_text.h"

#include <stdlib.h>

Level sprint_level(int variant)
{
    char text[80];
    snprintf(text, sizeof text, "gravity: 1.%03d\n\nP.o..@\n######\n", variant);
    Level level = {0};
    Faults faults = {0};
    if (!level_parse(text_of(text), (Text){0}, &level, NULL, &faults))
        abort();
    return level;
}

Replay sprint_run(int wait_ticks)
{
    Replay run = {.keys = KEYS_EXACT};
    if (wait_ticks > 0)
        tape_append(&run.tape, 0, wait_ticks);
    tape_append(&run.tape, BUTTON_RIGHT, TICKS_PER_SECOND);
    return run;
}

bool sprint_submit(Store *store, int variant, int wait_ticks)
{
    char name[24];
    snprintf(name, sizeof name, "sprint-%d", variant);
    Level level = sprint_level(variant);
    Replay run = sprint_run(wait_ticks);
    bool is_best = store_submit(store, &level, name, &run);
    replay_free(&run);
    level_free(&level);
    return is_best;
}

uint64_t sprint_identity(int variant)
{
    Level level = sprint_level(variant);
    uint64_t identity = level_identity(&level);
    level_free(&level);
    return identity;
}
