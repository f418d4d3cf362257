// Everything that makes a hosted game safe to hand to strangers.
//
// A hosted game starts at the title and is given no file name. Level files, --record and --replay
// are reached only from the command line, which is the administrator's, and the editor only through
// a member's shelf, so no other screen needs to ask whether it is hosted.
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

// Root becomes the folder's owner, so as to leave no file there that the game cannot use. False,
// with errno set, if that fails.
bool restrict_to_owner(const char *folder);

#endif
