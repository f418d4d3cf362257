// What a visitor can ask for without a terminal, as in `ssh play@host levels`. The words are
// matched against a table, and never reach a shell or a path.
#ifndef HOST_WORDS_H
#define HOST_WORDS_H

#include "game/campaign.h"
#include "host/host.h"

typedef struct {
    Host *host;         // after host_arrive
    Campaign *campaign; // that its installed levels were listed from
    FILE *in, *out, *err;
    // Called between slices of work, to sleep as the CPU share needs. False if the client has gone.
    bool (*rest)(void);
} WordsSession;

// Says what is wrong, and lists the words, if the command is not one of them. Touches no file.
HostStatus words_check(Text command, FILE *err);

// For a command that has passed words_check.
HostStatus words_run(const WordsSession *session, Text command);

#endif
