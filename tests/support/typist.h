// Types a fair route into the whole app, as a terminal with no key releases would deliver it.
#ifndef SUPPORT_TYPIST_H
#define SUPPORT_TYPIST_H

#include "solve/solve.h"

// Plays the level in that file, on a keyboard that the app has learned or has not. Returns the
// ticks that it took to win; 0 if it did not.
int typist_play(const char *path, const Outcome *route, bool is_learned);

#endif
