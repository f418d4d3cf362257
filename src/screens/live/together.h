// Who is on the host, to be watched, and the races that can be entered or opened.
#ifndef SCREENS_LIVE_TOGETHER_H
#define SCREENS_LIVE_TOGETHER_H

#include "screens/app.h"

// It needs the app's host and seat.
void together_open(App *app);

#endif
