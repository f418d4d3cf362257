// Plays a whole pack against one clock, and then shows the splits.
#ifndef SCREENS_FULL_RUN_H
#define SCREENS_FULL_RUN_H

#include "screens/app.h"

// Once the last level of the stage's pack is open, if it has more than one.
bool full_run_is_open(const Campaign *campaign, const Store *store, int stage);

void full_run_open(App *app, Campaign *campaign, int stage);

#endif
