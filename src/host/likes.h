// Who likes a member's level: DIR/likes/HASH, of its name, so that likes outlast its versions.
//
//     tildehop-likes: 1
//     player: 17
//     end
#ifndef HOST_LIKES_H
#define HOST_LIKES_H

#include "host/host.h"

// Without the banned and the removed.
int likes_count(const Host *host, const Roster *roster, const Listing *listing, bool *by_visitor);

// Gives the visitor's like, or takes it back.
bool likes_set(const Host *host, const Listing *listing, bool likes, Reply *reply);

// Needs the host's lock.
void likes_remove(const char *folder, const Listing *listing);

#endif
