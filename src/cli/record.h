// What the commands that write a run to a file share.
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "game/recorder.h"

// Asked before starting, so that a good run is not lost to a mistyped name. `kind` is a word such
// as "replay". Returns the exit status, having said what is wrong.
int record_check_path(const char *path, const char *kind, bool (*is_kind)(Text start));

// Writes and frees the run, says if it went elsewhere or nowhere, and returns the exit status.
int record_finish(Recorder *recorder);

#endif
