// The administrator's own worlds: the levels in DIR/levels, and each folder and pack there.
#ifndef HOST_EXTRA_WORLDS_H
#define HOST_EXTRA_WORLDS_H

#include "game/campaign.h"

// `folder` is the host's. What cannot be added is skipped and logged.
void extra_worlds_add(Campaign *campaign, const char *folder);

#endif
