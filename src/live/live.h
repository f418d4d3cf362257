// One session's place among the others on a host. There is no daemon and no socket: all that they
// share is in HOST/live (table.h), and none of it outlasts the sessions.
//
// Times are CLOCK_MONOTONIC's, which all of a machine's processes share.
#ifndef LIVE_LIVE_H
#define LIVE_LIVE_H

#include "live/table.h"

typedef struct Live {
    Table table;
    Presence self; // change it, then call live_post
    int tape_file;
    uint64_t shared_level; // the key of the level in the seat's file, or 0
} Live;

// Takes a seat. NULL, with errno set, if it cannot.
Live *live_join(const char *host_folder, int64_t now_ms);
void live_leave(Live *live); // takes NULL

// `player` is the host's number for them, or 0 for a guest.
void live_set_player(Live *live, int player, const char *name);

// Begins an activity in that room, which may be 0, and posts it.
void live_enter(Live *live, Activity activity, uint64_t room, const char *place, int64_t now_ms);

void live_post(Live *live, int64_t now_ms);

// Reads a seat. False if it is empty, or its session has died.
bool live_read(Live *live, int seat, Presence *presence, int64_t now_ms);

// Reads the next other session in the room, from `*seat` on, which starts at 0. False at the end.
bool live_next_in_room(Live *live, uint64_t room, int *seat, Presence *presence, int64_t now_ms);

// Everyone else, by name. If there are none, the next to arrive wakes this session with SIGURG.
int live_others(Live *live, Presence others[LIVE_SEATS], int64_t now_ms);

typedef enum { LIVE_GOES_ON, LIVE_KICKED, LIVE_BANNED } LiveEnd;

// Why this session must end, for its player; NULL while it may go on.
const char *live_farewell(const Live *live);

// ---- Without a seat. These return -1, with errno set, if the folder cannot be used.

// Everyone who is on, by name.
int live_list(const char *host_folder, Presence all[LIVE_SEATS]);

// Ends the player's running games, and returns how many there were.
int live_end_games(const char *host_folder, int player, LiveEnd why);

#endif
