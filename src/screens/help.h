// How to play: the keys as they are bound, and every tile as it is drawn.
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "screens/app.h"

void help_open(App *app);

#endif
