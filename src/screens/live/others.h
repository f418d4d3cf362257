// Who else is on the host, for the screens that list them.
#ifndef SCREENS_LIVE_OTHERS_H
#define SCREENS_LIVE_OTHERS_H

#include "live/race.h"
#include "screens/app.h"

typedef struct {
    const Presence *first; // who has waited longest
    int racers;
} OpenRace;

typedef struct {
    Presence people[LIVE_SEATS]; // by name
    int count;
    OpenRace races[LIVE_SEATS];
    int race_count;
} Others;

// Call it while drawing: it has the screen drawn again when the list may have changed. The list
// lasts until the next call, and is empty if the app has no seat.
const Others *others_look(App *app);

#endif
