// Times, medals and coins, of one level or of many together.
#ifndef GAME_TALLY_H
#define GAME_TALLY_H

#include "game/campaign.h"
#include "game/outcome.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

// A zeroed Tally is of no level.
typedef struct {
    int levels, cleared;
    int64_t ticks, score, coins, coin_count, deaths;
    int medals[MEDAL_COUNT];
} Tally;

// Gold within par, silver within half as much again. None for 0 ticks, or a level with no par.
Medal medal_for(const Level *level, int ticks);

// The time to beat for a medal, in ticks.
int medal_ticks(const Level *level, Medal medal);

void tally_add_run(Tally *tally, const Level *level, const PlayOutcome *outcome);

// The player's records over the campaign's story.
Tally tally_campaign(Campaign *campaign, const Store *store);

#endif
