// Watching a run, with pause, single steps, speed and seeking.
#ifndef SCREENS_WATCH_H
#define SCREENS_WATCH_H

#include "screens/app.h"

// The level and the replay must outlast the screen. `from` is the world that the tape begins in,
// or NULL for the level's start; `tag` says in a word what is being shown.
bool watch_open(App *app, const Level *level, const Replay *replay, const World *from,
                const char *tag);

#endif
