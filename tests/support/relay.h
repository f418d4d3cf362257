// A TCP relay on loopback that delays all that passes through it, as distance does.
#ifndef SUPPORT_RELAY_H
#define SUPPORT_RELAY_H

#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
} Relay;

// Carries one connection to that loopback port. It ends with the connection, or if none comes.
Relay relay_start(int to_port, int round_trip_ms);
void relay_stop(Relay relay);

#endif
