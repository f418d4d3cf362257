// Runs from a level's board, which fill a race that nobody else has entered.
#ifndef SCREENS_LIVE_RECORDED_FIELD_H
#define SCREENS_LIVE_RECORDED_FIELD_H

#include "host/host.h"
#include "live/headway.h"
#include "live/race.h"
#include "screens/live/crowd.h"

typedef struct {
    Replay run;
    char name[PRESENCE_NAME_SIZE], label[PRESENCE_NAME_SIZE + 1];
    Journal journal;
    World world;
} RecordedRacer;

// Worlds point into it, so it must not be moved. A zeroed RecordedField is empty.
typedef struct {
    RecordedRacer racers[RACE_MOST_RACERS - 1];
    int count;
    bool is_racing;
} RecordedField;

// The visitor's own run and those just ahead of it; or with no run, a spread of the whole board.
void recorded_field_load(RecordedField *field, const Host *host, const Level *level);
void recorded_field_free(RecordedField *field);

// Puts them in the race, which has one racer.
void recorded_field_enter(RecordedField *field, Race *race);

// Brings them, and their places in the race, to this tick.
void recorded_field_run_to(RecordedField *field, Race *race, const HeadwayMap *map, int tick);

void recorded_field_add_ghosts(const RecordedField *field, Crowd *crowd, int tick);

#endif
