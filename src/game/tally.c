#include "game/tally.h"

const char *const medal_names[MEDAL_COUNT] = {"", "bronze", "silver", "gold", "platinum"};

int medal_ticks(const Level *level, Medal medal)
{
    return floor_int(level->par_seconds * TICKS_PER_SECOND * (medal >= MEDAL_GOLD ? 1 : 1.5) + 0.5);
}

Medal medal_for(const Level *level, LevelRecord record)
{
    if (record.best_ticks == 0 || level->par_seconds == 0)
        return MEDAL_NONE;
    if (record.flawless_ticks > 0 && record.flawless_ticks <= medal_ticks(level, MEDAL_PLATINUM))
        return MEDAL_PLATINUM;
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_BRONZE && record.best_ticks > medal_ticks(level, medal))
        medal--;
    return medal;
}

static void add(Tally *tally, const Level *level, LevelRecord record, Medal medal)
{
    tally->levels++;
    tally->cleared += record.cleared;
    tally->ticks += record.best_ticks;
    tally->score += record.score;
    tally->coins += record.coins;
    tally->coin_count += level->coin_count;
    tally->big_coins += record.big_coins;
    tally->big_coin_count += level->tile_counts[TILE_BIG_COIN];
    tally->deaths += record.deaths;
    tally->medals[medal]++;
}

void tally_add_run(Tally *tally, const Level *level, const PlayOutcome *outcome)
{
    // A run that earns no record is still shown as it was.
    LevelRecord shown = outcome->earned;
    shown.best_ticks = outcome->result.ticks;
    shown.coins = outcome->coins;
    shown.score = outcome->result.score;
    add(tally, level, shown, medal_for(level, outcome->earned));
}

Tally tally_pack(const Campaign *campaign, const Store *store, int stage)
{
    Tally tally = {0};
    StageRange pack = campaign_pack_of(campaign, stage);
    for (int i = pack.first; i < pack.end; i++) {
        const Level *level = stage_summary(&campaign->stages[i]);
        LevelRecord record = progress_record(campaign, store, i).record;
        if (level)
            add(&tally, level, record, medal_for(level, record));
    }
    return tally;
}
