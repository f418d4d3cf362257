// A live race from outside the run: waiting for racers, the result, and rematches.
// These need the app's host and seat.
#ifndef SCREENS_LIVE_RACE_ROOM_H
#define SCREENS_LIVE_RACE_ROOM_H

#include "live/presence.h"
#include "screens/app.h"

// Opens a race for others to enter, on a level that the host lists.
void race_room_open(App *app, uint64_t identity);

// The same on a level that has no board. It may take over the level; always call level_free.
void race_room_open_fresh(App *app, Level *level);

// Enters the race that this session waits in, or leaves a notice of why not.
void race_room_enter(App *app, const Presence *member);

#endif
