// A replay as an asciicast, version 2: what an 80x24 xterm would be sent, and when.
#ifndef CLI_CAST_H
#define CLI_CAST_H

#include "format/replay.h"

// Whether a file that begins so is an asciicast, of any version.
bool cast_is_cast(Text start);

// Returns the exit status, having said what went wrong.
int cast_write(const char *path, const Replay *replay, const Level *level, bool lean);

#endif
