// One's own run in a race, from the countdown until it is won or given up. It cannot be paused.
#ifndef SCREENS_LIVE_RACE_RUN_H
#define SCREENS_LIVE_RACE_RUN_H

#include "screens/live/recorded_field.h"

// What a race's screens share.
typedef struct {
    Stage *stage;
    bool has_board; // so a run is kept, as any other on the level is
    Race race;
    HeadwayMap headway;
    RecordedField recorded;
    PlayOutcome outcome; // of the last run
} Heat;

// The heat must outlast the screen. False when memory runs out.
bool race_run_open(App *app, Heat *heat);

#endif
