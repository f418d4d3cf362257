// The levels that a host's members have published. It needs the app's host.
#ifndef SCREENS_HOSTED_LEVEL_BROWSER_H
#define SCREENS_HOSTED_LEVEL_BROWSER_H

#include "screens/app.h"

void level_browser_open(App *app);

#endif
