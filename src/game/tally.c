#include "game/tally.h"

const char *const medal_names[MEDAL_COUNT] = {"", "bronze", "silver", "gold", "platinum"};

int medal_ticks(float par_seconds, Medal medal)
{
    return floor_int(par_seconds * TICKS_PER_SECOND * (medal >= MEDAL_GOLD ? 1 : 1.5) + 0.5);
}

Medal medal_for(float par_seconds, LevelRecord record)
{
    if (record.best_ticks == 0 || par_seconds == 0)
        return MEDAL_NONE;
    if (record.flawless_ticks > 0 &&
        record.flawless_ticks <= medal_ticks(par_seconds, MEDAL_PLATINUM))
        return MEDAL_PLATINUM;
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_BRONZE && record.best_ticks > medal_ticks(par_seconds, medal))
        medal--;
    return medal;
}

static void add(Tally *tally, StageSummary level, LevelRecord record, Medal medal)
{
    tally->levels++;
    tally->cleared += record.cleared;
    tally->ticks += record.best_ticks;
    tally->score += record.score;
    tally->coins += record.coins;
    tally->coin_count += level.coin_count;
    tally->big_coins += record.big_coins;
    tally->big_coin_count += level.big_coin_count;
    tally->deaths += record.deaths;
    tally->medals[medal]++;
}

void tally_add_run(Tally *tally, Stage *stage, const PlayOutcome *outcome)
{
    // A run that earns no record is still shown as it was.
    LevelRecord shown = outcome->earned;
    shown.best_ticks = outcome->result.ticks;
    shown.coins = outcome->coins;
    shown.score = outcome->result.score;
    add(tally, stage_summary(stage), shown, medal_for(stage->level.par_seconds, outcome->earned));
}

Tally tally_pack(const Campaign *campaign, const Store *store, int stage)
{
    Tally tally = {0};
    StageRange pack = campaign_pack_of(campaign, stage);
    for (int i = pack.first; i < pack.end; i++) {
        StageSummary level = campaign_summary(campaign, i);
        LevelRecord record = progress_record(campaign, store, i).record;
        add(&tally, level, record, medal_for(level.par_seconds, record));
    }
    return tally;
}
