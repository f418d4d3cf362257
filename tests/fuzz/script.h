// Any bytes, read as what a player does. Most are typed as they are; the rest are these:
//
//     newline  a frame passes         ^[ ^M ^S  control characters; ^^ is a caret
//     ^wN      N * N frames pass      ^sN       the window changes size or colours
//     ^i       focus is lost          ^dN       the link changes its detail
//     ^f       the file is rewritten  ^q        the game is ended, to be started again
#ifndef FUZZ_SCRIPT_H
#define FUZZ_SCRIPT_H

#include "support/headless.h"

typedef struct {
    Text rest;
    const char *path;         // of the level file, or NULL
    Text rewritten;           // what ^f puts there
    int ticks, frames, games; // spent so far; each has a limit, so that no script is slow
} Script;

// Until the script or the game ends. True if the script goes on, in another game.
bool script_run(Headless *headless, Script *script);

#endif
