// Letting a visitor in: finding or making their place on the roster, within the limits on sessions.
#ifndef HOST_ARRIVAL_H
#define HOST_ARRIVAL_H

#include "host/host.h"

// `auth_info` is the text of the file that ExposeAuthInfo writes, and `connection` is
// SSH_CONNECTION. Either may be empty.
Visitor visitor_of(const char *player, Text auth_info, Text connection);

typedef enum {
    HOST_OK,
    HOST_BAD_NAME,  // another name may do
    HOST_NO_FOLDER, // it cannot be made or written in
    HOST_REFUSED,
} HostVerdict;

typedef struct {
    HostVerdict verdict;
    Reply why; // empty with HOST_OK
} HostAnswer;

// Finds the visitor's place, or makes one for a named player, counts the session, and mends the
// player's entries on the boards. Always call host_leave.
HostAnswer host_arrive(Host *host);
void host_leave(Host *host);

// Whether the visitor has a key but no place yet.
bool host_needs_nickname(const Host *host);

// Gives the visitor a place under this name.
HostAnswer host_join(Host *host, const char *name);

// Gives the visitor the place of whoever made this code; see player_keys.h.
HostAnswer host_join_by_code(Host *host, const char *code);

#endif
