// Asks a visitor on a first visit what to be called. It needs the app's host.
#ifndef SCREENS_NICKNAME_H
#define SCREENS_NICKNAME_H

#include "screens/app.h"

bool nickname_open(App *app);

#endif
