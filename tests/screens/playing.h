// A headless game of levels that are named on the command line.
#ifndef SCREENS_PLAYING_H
#define SCREENS_PLAYING_H

#include "game/recorder.h"
#include "support/headless.h"
#include "support/test.h"

// Won by running right.
#define PLAYING_FIRST "title: First\npar: 2\n.P..o....@\n##########\n"

extern Recorder playing_recorder;

// The levels are written to the scratch files a.level and, unless `b` is NULL, b.level.
Headless *playing_with(Store *store, const char *a, const char *b);
Headless *playing_start(const char *level);
void playing_finish(Headless *headless);

// Holds Right until the text shows.
void playing_run_until(Headless *headless, const char *text);

// Of the first level.
int playing_best_ticks(const Headless *headless);

int playing_hero_column(Headless *headless);

#endif
