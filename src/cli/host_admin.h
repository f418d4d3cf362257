// The administrator's commands for a host's players.
#ifndef CLI_HOST_ADMIN_H
#define CLI_HOST_ADMIN_H

#include "cli/options.h"

// Whether the options ask for one of them, and not for a game.
bool host_admin_is_asked(const HostOptions *options);

// Returns the exit status.
int host_admin_run(const char *folder, const HostOptions *options);

#endif
