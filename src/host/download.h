// A listed level, or a run from its board, printed as the file that holds it.
#ifndef HOST_DOWNLOAD_H
#define HOST_DOWNLOAD_H

#include "game/campaign.h"
#include "host/host.h"

// `campaign` is the one that the host's installed levels were listed from.
bool download_level(FILE *out, const Host *host, const Campaign *campaign, Text typed,
                    Reply *reply);

// `typed` is a level, for its record, or a level and then a player.
bool download_run(FILE *out, const Host *host, Text typed, Reply *reply);

#endif
