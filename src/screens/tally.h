// Times, medals and coins, of one level or of many together.
#ifndef SCREENS_TALLY_H
#define SCREENS_TALLY_H

#include "screens/play.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

typedef struct {
    const char *name;
    const char *badge; // differs without colour too
    Ink ink;
} MedalLook;

// A zeroed Tally is of no level.
typedef struct {
    int levels, cleared;
    int64_t ticks, score, coins, coin_count, deaths;
    int medals[MEDAL_COUNT];
} Tally;

// Gold within par, silver within half as much again. None for 0 ticks, or a level with no par.
Medal medal_for(const Level *level, int ticks);
MedalLook medal_look(Medal medal);

// The time to beat for a medal, in ticks.
int medal_ticks(const Level *level, Medal medal);

void tally_add_run(Tally *tally, const Level *level, const PlayOutcome *outcome);

// The player's records over the campaign's story.
Tally tally_campaign(App *app);

// Time, coins, score and deaths, a row each, with their values from TALLY_VALUE_COLUMN.
enum { TALLY_ROWS = 4, TALLY_VALUE_COLUMN = 10 };
void tally_draw(Canvas *canvas, int x, int y, const Tally *tally);

// What a won run did to the level's best time.
typedef struct {
    char text[64];
} Remark;
Remark tally_remark(const PlayOutcome *outcome);

#endif
