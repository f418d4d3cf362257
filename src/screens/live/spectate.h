// Watching another session on the host, from level to level, until it ends.
#ifndef SCREENS_LIVE_SPECTATE_H
#define SCREENS_LIVE_SPECTATE_H

#include "live/presence.h"
#include "screens/app.h"

// It needs the app's seat.
void spectate_open(App *app, const Presence *player);

#endif
