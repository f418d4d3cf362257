// One visitor's session on a host: who they are, their place on the roster, and the boards.
//
// Sessions share nothing but the host's folder. Files there are replaced whole, so readers take no
// lock; writers take the player's lock first, and then the host's.
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "host/board.h"
#include "host/quota.h"
#include "store/store.h"

enum { OWNER_SIZE = 4096 }; // holds an RSA key of 16,384 bits, the most that OpenSSH allows

// What sshd vouches for. With no owner, a guest.
typedef struct {
    const char *player;     // from --player, or NULL; must pass name_fault
    char owner[OWNER_SIZE]; // the public key, or "player NAME"
    Origin origin;
} Visitor;

// `auth_info` is the text of the file that ExposeAuthInfo writes, and `connection` is
// SSH_CONNECTION. Either may be empty.
Visitor visitor_of(const char *player, Text auth_info, Text connection);

typedef struct Host {
    // Set by the caller. The campaign's identities must last as long as the host.
    const char *folder;
    Visitor visitor;
    Store *store; // a guest's, until the visitor has a place
    const uint64_t *campaign;
    int campaign_count;

    Member member; // number 0 while the visitor has no place
    int seats;
} Host;

typedef enum {
    HOST_OK,
    HOST_BAD_NAME,  // another name may do
    HOST_NO_FOLDER, // it cannot be made or written in
    HOST_REFUSED,
} HostVerdict;

typedef struct {
    HostVerdict verdict;
    const char *why; // for the visitor; NULL with HOST_OK
} HostAnswer;

// Finds the visitor's place, or makes one for a named player, and takes a seat.
// Always call host_leave.
HostAnswer host_arrive(Host *host);
void host_leave(Host *host);

// Whether the visitor has a key but no place yet.
bool host_needs_nickname(const Host *host);

// Gives the visitor a place under this name.
HostAnswer host_join(Host *host, const char *name);

// Takes the host's lock, for folder_unlock. -1, having logged why, if it cannot.
int host_lock(const Host *host);

// False, having logged why, if it cannot be read. Always call roster_free.
bool host_load_roster(const Host *host, Roster *roster);

#endif
