// Asks whether to publish a level from the member's shelf, and shows how that goes.
#ifndef SCREENS_HOSTED_PUBLISHING_H
#define SCREENS_HOSTED_PUBLISHING_H

#include "screens/app.h"

void publishing_open(App *app, int slot);

#endif
