// Everything that makes a hosted game safe to hand to strangers.
//
// A hosted game starts at the title and is given no file name. The editor, level files, --record
// and --replay are reached only from the command line, which is the administrator's, so no screen
// needs to ask whether it is hosted. SSH_ORIGINAL_COMMAND is never read.
#ifndef CLI_HOST_RESTRICT_H
#define CLI_HOST_RESTRICT_H

#include "cli/session.h"

// Replaces the environment with the few variables that the terminal needs, each only if it cannot
// name a file, and makes new files private. Call it before setlocale and curses.
void restrict_process(void);

// session_run with no suspend, no subprocess, an idle limit and a limit on its share of a core.
int restrict_run(App *app, SessionOptions options);

#endif
