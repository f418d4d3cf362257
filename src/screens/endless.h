// Generated levels that get harder, until three deaths on one.
#ifndef SCREENS_ENDLESS_H
#define SCREENS_ENDLESS_H

#include "screens/app.h"

// The seed chooses the levels of every game that is begun on this screen.
void endless_open(App *app, uint64_t seed);

#endif
