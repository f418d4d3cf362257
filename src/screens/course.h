// Plays the levels named on the command line, one after another, then shows the totals.
#ifndef SCREENS_COURSE_H
#define SCREENS_COURSE_H

#include "game/recorder.h"
#include "screens/app.h"

// With several levels, the campaign's map is in the pause menu. The recorder may be NULL.
bool course_open(App *app, Campaign *campaign, Recorder *recorder);

#endif
