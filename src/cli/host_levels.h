// The administrator's own worlds: the levels in DIR/levels, and in each folder there.
#ifndef CLI_HOST_LEVELS_H
#define CLI_HOST_LEVELS_H

#include "format/folder.h"
#include "game/campaign.h"

#include <dirent.h>

// The names that the campaign borrows. A zeroed HostLevels is empty.
typedef struct {
    PathList files;
    struct dirent **entries;
    int entry_count;
} HostLevels;

// Adds them to the campaign. What cannot be added is skipped and logged.
void host_levels_add(HostLevels *levels, const char *folder, Campaign *campaign);

// After campaign_free.
void host_levels_free(HostLevels *levels);

#endif
