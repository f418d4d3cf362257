#include "host/host.h"

#include "host/log.h"

int host_lock(const Host *host)
{
    int lock = folder_lock_or_give_up(host->folder);
    if (lock < 0)
        host_log_errno(host->folder, "take the lock");
    return lock;
}

bool host_load_roster(const Host *host, Roster *roster)
{
    char path[PATH_SIZE];
    roster_path(host->folder, path);
    *roster = (Roster){0};
    return host_load_logged(host->folder, &roster_format, path, roster);
}
