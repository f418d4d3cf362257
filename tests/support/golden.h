// The states that the golden replays and some random runs end in. Needs only core and format.
#ifndef SUPPORT_GOLDEN_H
#define SUPPORT_GOLDEN_H

#include "core/run.h"

#include <stdio.h>

#define GOLDEN_STATES "tests/golden/states.txt"

// Prints what GOLDEN_STATES should hold. `watch`, if not NULL, sees every world of the replays.
// False if one cannot be read.
bool golden_print(FILE *out, RunWatcher *watch, void *context);

#endif
