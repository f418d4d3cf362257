// The ghosts round a run: other players on a host, and recorded runs.
#ifndef SCREENS_LIVE_CROWD_H
#define SCREENS_LIVE_CROWD_H

#include "game/attempt.h"
#include "live/company.h"
#include "screens/app.h"

// A zeroed Crowd is empty.
typedef struct {
    Company company;
    Ghost ghosts[MAX_GHOSTS];
    int ghost_count;
    uint64_t cells;   // a hash of where they were in the last frame
    int waited_ticks; // since then
} Crowd;

// Tells the host's other sessions of a new run. These three do nothing in a local game.
void crowd_join(App *app, const Attempt *attempt, const char *title);
void crowd_leave(App *app);

// After each attempt_tick: shares the run, and makes the ghosts those of the others in its room.
void crowd_tick(Crowd *crowd, App *app, const Attempt *attempt);

// The same ghosts for any session's run, with nothing shared.
void crowd_follow(Crowd *crowd, App *app, const Presence *hero, int ahead_ticks);

// Adds a recorded run's ghost, unless it has ended by `tick`. The name may be NULL.
void crowd_add_recorded(Crowd *crowd, const Path *path, int tick, const char *name);

// Once a tick, after scene_tick: whether the scene or its ghosts call for a frame.
bool crowd_needs_frame(Crowd *crowd, const Scene *scene);

#endif
