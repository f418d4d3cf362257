// One visitor's session on a host: who they are, and their place on the roster.
//
// Sessions share nothing but the host's folder. Files there are replaced whole, so readers take no
// lock; writers take the player's lock first, and then the host's.
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "host/board.h"
#include "host/catalogue.h"
#include "host/quota.h"
#include "host/reply.h"
#include "store/store.h"

enum { OWNER_SIZE = 4096 }; // holds an RSA key of 16,384 bits, the most that OpenSSH allows

// What sshd vouches for. With no owner, a guest.
typedef struct {
    const char *player;     // from --player, or NULL; must pass name_fault
    char owner[OWNER_SIZE]; // the public key, or "player NAME"
    Origin origin;
} Visitor;

typedef struct Host {
    // Set by the caller.
    const char *folder;
    Visitor visitor;
    Store *store;        // a guest's, until the visitor has a place
    Catalogue installed; // see installed.h

    Member member; // number 0 while the visitor has no place
    int sessions_file;
} Host;

// Takes the host's lock, for folder_unlock. -1, having logged why, if it cannot.
int host_lock(const Host *host);

// False, having logged why, if it cannot be read. Always call roster_free.
bool host_load_roster(const Host *host, Roster *roster);

#endif
