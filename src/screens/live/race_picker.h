// Choosing the level of a new race.
#ifndef SCREENS_LIVE_RACE_PICKER_H
#define SCREENS_LIVE_RACE_PICKER_H

#include "screens/app.h"

// It needs the app's host and seat.
void race_picker_open(App *app);

#endif
