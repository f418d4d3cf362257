// Whether a replay, played again, gives what it states.
#ifndef FORMAT_REPLAY_CHECK_H
#define FORMAT_REPLAY_CHECK_H

#include "format/replay.h"

typedef struct {
    Result result;
    int strays_at; // the first tick at which the run is off the stated path; 0 if none
} ReplayCheck;

// `watch` is as for run_tape. False when memory runs out.
bool replay_check(const Replay *replay, const Level *level, RunWatcher *watch, ReplayCheck *check);

// Whether these rules can stand in for those that it was made under: they are the same, or it is
// older and still gives its stated result and path.
bool replay_fits_rules(const Replay *replay, const Level *level);

#endif
