// One look over the whole level: where things are, and where lifts and walkers can go.
#ifndef SOLVE_SURVEY_H
#define SOLVE_SURVEY_H

#include "core/level.h"
#include "solve/effort.h"

typedef enum {
    SIGHT_PORTAL,
    SIGHT_COIN,
    SIGHT_KEY,
    SIGHT_BOMB,
    SIGHT_CHECKPOINT,
    SIGHT_WALKER,
    SIGHT_KIND_COUNT
} SightKind;

enum {
    MARK_DECK = 1 << 0, // a lift passes through
    MARK_BEAT = 1 << 1, // something that can be stomped comes here
};

enum { UNREST_LIFTS = 1 << 0, UNREST_OTHER = 1 << 1 };

typedef LIST_OF(Spot) Spots;

// Set `level` and `effort`, and zero the rest.
typedef struct {
    const Level *level;
    Effort *effort;
    Spots sights[SIGHT_KIND_COUNT]; // in reading order
    bool stomps_anywhere;           // some enemy that can be stomped may leave its beat

    uint8_t *marks;  // by cell
    uint8_t *unrest; // by district
    int cells_done, tracks_done, walkers_done;
} Survey;

bool survey_work(Survey *survey);
void survey_free(Survey *survey);

// Anywhere, in the level or out of it.
static inline bool survey_marked(const Survey *survey, int x, int y, unsigned marks)
{
    const Level *level = survey->level;
    return (unsigned)x < (unsigned)level->width && (unsigned)y < (unsigned)level->height &&
           survey->marks[level_cell(level, x, y)] & marks;
}

// UNREST_ flags for what changes by itself near here, and so may be worth waiting for.
unsigned survey_unrest(const Survey *survey, Spot spot);

// The place in its list of a sight that is there.
int survey_index(const Survey *survey, SightKind kind, Spot spot);

#endif
