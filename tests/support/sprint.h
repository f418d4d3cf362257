// Tiny levels that running right wins, and runs of them, for tests of saves and boards.
#ifndef SUPPORT_SPRINT_H
#define SUPPORT_SPRINT_H

#include "store/store.h"

// A floor with a coin on it; each `variant` from 0 to 999 plays differently. For level_free.
Level sprint_level(int variant);

// Stands still for a while and then runs to the end. For replay_free.
Replay sprint_run(int wait_ticks);

// Submits such a run of such a level, named "sprint-VARIANT". True for a new best.
bool sprint_submit(Store *store, int variant, int wait_ticks);

uint64_t sprint_identity(int variant);

#endif
