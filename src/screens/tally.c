#include "screens/tally.h"

#include "view/hud.h"
#include "view/ui.h"

#include <inttypes.h>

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

MedalLook medal_look(Medal medal)
{
    const MedalLook looks[MEDAL_COUNT] = {
        [MEDAL_NONE] = {.name = "", .badge = "", .ink = UI_DIM},
        [MEDAL_BRONZE] = {.name = "bronze", .badge = "*", .ink = UI_BRONZE},
        [MEDAL_SILVER] = {.name = "silver", .badge = "**", .ink = UI_SILVER},
        [MEDAL_GOLD] = {.name = "gold", .badge = "***", .ink = UI_GOLD},
    };
    return looks[medal];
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

Tally tally_campaign(App *app)
{
    Tally tally = {0};
    for (int i = 0; i < app->campaign.story_count; i++) {
        const Level *level = stage_level(&app->campaign.stages[i]);
        if (!level)
            continue;
        LevelRecord record = store_record(app->store, level_identity(level));
        record.cleared = campaign_is_cleared(&app->campaign, app->store, i);
        add(&tally, level, record, true);
    }
    return tally;
}

void tally_draw(Canvas *canvas, int x, int y, const Tally *tally)
{
    static const char *const labels[TALLY_ROWS] = {"Time", "Coins", "Score", "Deaths"};
    for (int row = 0; row < TALLY_ROWS; row++)
        canvas_print(canvas, x, y + row, UI_DIM, "%s", labels[row]);
    x += TALLY_VALUE_COLUMN;
    bool has_all = tally->coin_count > 0 && tally->coins == tally->coin_count;
    int ticks = (int)min_int64(tally->ticks, INT32_MAX);
    canvas_print(canvas, x, y, UI_TEXT, "%s", hud_time(ticks).text);
    canvas_print(canvas, x, y + 1, has_all ? UI_GOLD : UI_TEXT, "%" PRId64 " of %" PRId64 "%s",
                 tally->coins, tally->coin_count, has_all ? ", every one!" : "");
    canvas_print(canvas, x, y + 2, UI_TEXT, "%" PRId64, tally->score);
    canvas_print(canvas, x, y + 3, UI_TEXT, "%" PRId64, tally->deaths);
}

Remark tally_remark(const PlayOutcome *outcome)
{
    Remark remark = {""};
    int best = outcome->before.best_ticks;
    if (!outcome->is_counted)
        snprintf(remark.text, sizeof remark.text, "Assisted and practice runs set no record.");
    else if (best > 0 && outcome->is_best)
        snprintf(remark.text, sizeof remark.text, "New best, by %.2f s!",
                 (best - outcome->result.ticks) * TICK_SECONDS);
    else if (best > 0)
        snprintf(remark.text, sizeof remark.text, "Your best is %s.", hud_time(best).text);
    return remark;
}
