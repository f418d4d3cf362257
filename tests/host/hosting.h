// A host's folder in the scratch folder, and visits to it: in this process, or by the real program.
#ifndef HOST_HOSTING_H
#define HOST_HOSTING_H

#include "host/arrival.h"
#include "support/headless.h"
#include "support/shell.h"

// Chooses the folder for all that follows.
void hosting_use(const char *name);

// `who` is a named player, "key:DATA" for an SSH key, or "" for a guest. `input` may be NULL.
Ran hosting_say(const char *who, const char *words, const char *input);

// The administrator's options, as a shell takes them.
Ran hosting_administer(const char *options);

const char *hosting_log(void);

// A named player wins the level, given as text, by standing still for a while and running right.
void hosting_win(const char *player, const char *level_text, int wait_ticks);

// A named player's game, with no screen open yet. Its campaign is these levels, ended by NULL.
Headless *hosting_begin(const char *player, const char *const *campaign);
void hosting_end(Headless *headless);

#endif
