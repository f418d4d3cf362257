// Finding one's way to a live race, in a hosted game.
#ifndef SUPPORT_RACING_H
#define SUPPORT_RACING_H

#include "support/pty.h"

// From the title to the list of races and people.
void racing_open_list(Pty *pty);

// Moves down a menu to the row that starts with `label`, and chooses it.
void racing_choose(Pty *pty, const char *label);

// From the list of levels: opens a race on the last, which is the administrator's.
void racing_open_on_last_level(Pty *pty);

#endif
