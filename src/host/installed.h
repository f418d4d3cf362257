// The levels that come with the game or from the administrator, and their earlier layouts.
#ifndef HOST_INSTALLED_H
#define HOST_INSTALLED_H

#include "game/campaign.h"
#include "host/host.h"

// Fills `host->installed`: the total's listing, and then one for each stage, in order. False when
// memory runs out.
bool installed_list(Host *host, Campaign *campaign);

// Brings the catalogue up to date with them, and logs each board that is left behind. A folder from
// before there was a catalogue gets one, in which each board is named from its runs.
void installed_record(const Host *host);

#endif
