// What --record keeps: the last run, except that a won run gives way only to another win.
// It is held as text, because the level may be reloaded. A zeroed Recorder is empty.
#ifndef GAME_RECORDER_H
#define GAME_RECORDER_H

#include "format/replay.h"

typedef struct {
    const char *path;
    char *text; // for the owner to free; NULL if there is no run, or memory ran out
    bool won;
} Recorder;

// Needs only the run's tape, keys and assists. A win is written at once if the path can be
// written again later, so that not even a kill loses it.
void recorder_offer(Recorder *recorder, const Replay *run, const Level *level, bool won);

// Writes the run, if there is one. False, with errno set, on failure.
bool recorder_write(const Recorder *recorder);

#endif
