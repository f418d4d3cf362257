// Watching a run, with pause, single steps, speed and seeking.
#ifndef SCREENS_WATCH_H
#define SCREENS_WATCH_H

#include "screens/app.h"
#include "solve/bot.h"

// The level and the replay must outlast the screen. `from` is the world that the tape begins in,
// or NULL for the level's start; `tag` says in a word what is being shown.
bool watch_open(App *app, const Level *level, const Replay *replay, const World *from,
                const char *tag);

// The same for a route to follow, with the keys to press in place of the tick and the buttons.
// `typed` is as for key_cues_draw, and must outlast the screen too.
bool watch_open_guide(App *app, const Replay *route, const World *from, const BotInputs *typed);

#endif
