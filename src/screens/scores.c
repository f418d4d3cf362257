#include "screens/scores.h"

#include "view/hud.h"
#include "view/ui.h"

#include <inttypes.h>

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

void scores_draw(Canvas *canvas, int x, int y, const Tally *tally)
{
    static const char *const labels[SCORES_ROWS] = {"Time", "Coins", "Score", "Deaths"};
    for (int row = 0; row < SCORES_ROWS; row++)
        canvas_print(canvas, x, y + row, UI_DIM, "%s", labels[row]);
    x += SCORES_VALUE_COLUMN;
    bool has_all = tally->coin_count > 0 && tally->coins == tally->coin_count;
    int ticks = (int)min_int64(tally->ticks, INT32_MAX);
    canvas_print(canvas, x, y, UI_TEXT, "%s", hud_time(ticks).text);
    canvas_print(canvas, x, y + 1, has_all ? UI_GOLD : UI_TEXT, "%" PRId64 " of %" PRId64 "%s",
                 tally->coins, tally->coin_count, has_all ? ", every one!" : "");
    canvas_print(canvas, x, y + 2, UI_TEXT, "%" PRId64, tally->score);
    canvas_print(canvas, x, y + 3, UI_TEXT, "%" PRId64, tally->deaths);
}

Remark scores_remark(const PlayOutcome *outcome)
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
