// Plays the levels named on the command line, one after another, then shows the totals.
#ifndef SCREENS_COURSE_H
#define SCREENS_COURSE_H

#include "game/recorder.h"
#include "screens/app.h"

// The recorder may be NULL.
bool course_open(App *app, Stage *stages, int count, Recorder *recorder);

// The same over all of a campaign, whose map is then in the pause menu.
bool course_open_campaign(App *app, Campaign *campaign, Recorder *recorder);

#endif
