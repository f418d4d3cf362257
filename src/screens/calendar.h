// The level of the day, on a calendar of past days.
#ifndef SCREENS_CALENDAR_H
#define SCREENS_CALENDAR_H

#include "game/day.h"
#include "screens/app.h"

// `today` is day_today, or a test's. With `plays_at_once`, it goes straight on into the level.
bool calendar_open(App *app, Day day, Day (*today)(void), bool plays_at_once);

#endif
