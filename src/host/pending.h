// Runs that their boards may not have caught up with: an empty file each, DIR/pending/PLAYER-LEVEL.
// One is made before a run is changed, and removed once its boards agree. So whatever a kill or a
// failed write cut short is finished by the next visitor, even if that player never returns.
#ifndef HOST_PENDING_H
#define HOST_PENDING_H

#include "host/host.h"

// These two need the player's lock, held from the first until the second has been tried.
void pending_add(const Host *host, int player, uint64_t identity);

// Updates the level's board and the total's. False, having logged why, if it could not.
bool pending_finish(const Host *host, int player, uint64_t identity);

// For all of a player's runs; it needs no lock.
void pending_add_player(const Host *host, int player);

// Those of players who are not saving at this moment, as many as take no noticeable time.
void pending_finish_some(const Host *host);

#endif
