// What the bottom row says during play: the keys, the level's story, and help when it is needed.
#ifndef SCREENS_COACH_H
#define SCREENS_COACH_H

#include "screens/attempt.h"

typedef struct {
    char text[240];
} CoachLine;

typedef struct {
    CoachLine message;
    int ticks_left;
    const char *story; // the lines yet to be told, or NULL
    bool has_taught_brake;
} Coach;

PRINTF_LIKE(2, 3) void coach_say(Coach *coach, const char *format, ...);

// After each attempt_tick.
void coach_tick(Coach *coach, const App *app, const Attempt *attempt);

// Remembers what was taught. It waits for the disk, so it is left until a level is won.
void coach_finish(const Coach *coach, App *app);

// NULL when there is nothing to say.
const char *coach_message(const Coach *coach);

CoachLine coach_key_help(const App *app, const World *world, bool is_trial);

#endif
