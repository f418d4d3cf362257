// Finding one's way round a hosted game, from its title screen.
#ifndef SUPPORT_VISIT_H
#define SUPPORT_VISIT_H

#include "support/pty.h"

// Running right wins it.
#define VISIT_SPRINT "title: Sprint\n\nP.o..@\n######\n"

// Puts a level in the host's levels folder. `host` is a name in the scratch folder.
void visit_add_level(const char *host, const char *file, const char *text);

// Answers the question of a first visit.
void visit_join(Pty *pty, const char *nickname);

// Both take the last level of the last world, which is the administrator's.
void visit_play_last_level(Pty *pty);
void visit_open_last_board(Pty *pty);

// Plays it by running right, up to the result screen.
void visit_win_last_level(Pty *pty);

// Leaves with Ctrl-C, and closes the pty.
void visit_end(Pty *pty);

#endif
