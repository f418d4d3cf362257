// The first screen. It needs the app's campaign.
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "screens/app.h"

bool title_open(App *app);

#endif
