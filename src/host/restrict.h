// Everything that makes a hosted game safe to hand to strangers.
//
// A hosted game starts at the title and is given no file name. The editor, level files, --record
// and --replay are reached only from the command line, which is the administrator's, so no screen
// needs to ask whether it is hosted. SSH_ORIGINAL_COMMAND is never read.
#ifndef HOST_RESTRICT_H
#define HOST_RESTRICT_H

#include "core/common.h"

enum {
    HOST_IDLE_SECONDS = 10 * 60,
    HOST_CPU_PERCENT = 15, // against keys that each make much work, such as asking for the way
};

// Replaces the environment with the few variables that the terminal needs, each only if it cannot
// name a file, and makes new files private. Call it before setlocale and curses.
void restrict_process(void);

// Allow them again before exit, where a leak checker needs a process of its own.
void restrict_subprocesses(bool forbidden);

#endif
