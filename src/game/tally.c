#include "game/tally.h"

int medal_ticks(const Level *level, Medal medal)
{
    return floor_int(level->par_seconds * TICKS_PER_SECOND * (medal == MEDAL_GOLD ? 1 : 1.5) + 0.5);
}

Medal medal_for(const Level *level, int ticks)
{
    if (ticks == 0 || level->par_seconds == 0)
        return MEDAL_NONE;
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_BRONZE && ticks > medal_ticks(level, medal))
        medal--;
    return medal;
}

static void add(Tally *tally, const Level *level, LevelRecord record, bool earns_medal)
{
    tally->levels++;
    tally->cleared += record.cleared;
    tally->ticks += record.best_ticks;
    tally->score += record.score;
    tally->coins += record.coins;
    tally->coin_count += level->coin_count;
    tally->deaths += record.deaths;
    tally->medals[earns_medal ? medal_for(level, record.best_ticks) : MEDAL_NONE]++;
}

void tally_add_run(Tally *tally, const Level *level, const PlayOutcome *outcome)
{
    Result result = outcome->result;
    add(tally, level,
        (LevelRecord){.cleared = result.won,
                      .best_ticks = result.ticks,
                      .coins = outcome->coins,
                      .score = result.score,
                      .deaths = result.deaths},
        outcome->is_counted);
}

Tally tally_campaign(Campaign *campaign, const Store *store)
{
    Tally tally = {0};
    for (int i = 0; i < campaign->story_count; i++) {
        const Level *level = stage_level(&campaign->stages[i]);
        if (!level)
            continue;
        LevelRecord record = store_record(store, level_identity(level));
        record.cleared = campaign_is_cleared(campaign, store, i);
        add(&tally, level, record, true);
    }
    return tally;
}
