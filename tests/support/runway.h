// Seeded levels with a clear floor to run along, for tests and benchmarks of the real game.
#ifndef SUPPORT_RUNWAY_H
#define SUPPORT_RUNWAY_H

#include "support/pty.h"

enum { RUNWAY_START_TILE = 120 }; // far enough from the wall for any window to scroll at once

// Writes a level with ledges, coins and walls overhead and returns its path. The portal is
// `tiles` to the right of the start. `theme` may be NULL.
const char *runway_write(int seed, const char *theme, int tiles);

// Starts the game as `options` say, and waits until it shows the hero.
Pty *runway_start(const PtyOptions *options);

// The column of the hero on the screen, or -1.
int runway_hero_column(Pty *pty);

// How many columns the hero got from the start in a recording of such a level.
double runway_columns_run(const char *replay_path);

#endif
