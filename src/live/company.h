// The others in a room, as ghosts: the nearest few, each drawn at the same moment as the hero.
#ifndef LIVE_COMPANY_H
#define LIVE_COMPANY_H

#include "live/live.h"

enum { COMPANY_MOST = 7 };

typedef struct {
    uint64_t session;
    int seat;
    char name[PRESENCE_NAME_SIZE];
    Point at; // the top left corner of the body
} Companion;

// A zeroed Company is empty.
typedef struct {
    Companion members[COMPANY_MOST];
    int count;
    int watchers; // of `hero`
    int64_t search_due_ms;
} Company;

// Once a tick. `hero` is this session, or the one that it watches, and is drawn `ahead_ticks`
// ahead.
void company_follow(Company *company, Live *live, const Presence *hero, int ahead_ticks,
                    int64_t now_ms);

// The room of those who watch that session.
static inline uint64_t company_audience(const Presence *watched)
{
    return watched->session;
}

#endif
