// What real play costs: the real game in a pty, its buttons taken from stored replays.
// `make bench` builds the two programs, with tools/autoplay.c.
#ifndef SUPPORT_AUTOPLAY_H
#define SUPPORT_AUTOPLAY_H

#include "support/pty.h"

typedef struct {
    const char *term; // xterm-256color if NULL
    int width, height;
    bool lean;
    // Plays so much of each level, all at once, with a key held. If 0, whole levels are played
    // one after another and every wait is skipped: the same bytes each time, but a warm cache.
    int real_seconds;
} AutoplayOptions;

// After the first picture. A column is one of the camera's travel, and a row counts as two.
typedef struct {
    double bytes, columns, seconds, cpu_seconds;
} PlayCost;

typedef struct {
    PlayCost now, baseline; // the baseline's are NAN if it could not be built
} PlayCosts;

// This build beside the baseline, on the baseline's campaign; without one, on its own.
PlayCosts autoplay_compare(AutoplayOptions options);

// This build on its own campaign.
PlayCost autoplay_campaign(AutoplayOptions options);

#endif
