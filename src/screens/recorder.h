// What --record keeps: the last run, except that a won run gives way only to another win.
// It is held as text, because the level may be reloaded. A zeroed Recorder is empty.
#ifndef SCREENS_RECORDER_H
#define SCREENS_RECORDER_H

#include "format/replay.h"

typedef struct {
    const char *path;
    char *text; // for the owner to free; NULL if there is no run, or memory ran out
    size_t size;
    bool won;
} Recorder;

// Needs the run's tape, keys and assists, and fills in the rest. A win is written at once if
// the path can be written again later, so that not even a kill loses it.
void recorder_offer(Recorder *recorder, Replay *run, const Level *level);

// Writes the run, if there is one. False, with errno set, on failure.
bool recorder_write(const Recorder *recorder);

#endif
