#include "screens/scores.h"

#include "view/ui.h"

#include <inttypes.h>

MedalLook medal_look(Medal medal)
{
    const MedalLook looks[MEDAL_COUNT] = {
        [MEDAL_NONE] = {.badge = "", .ink = UI_DIM},
        [MEDAL_BRONZE] = {.badge = "*", .ink = UI_BRONZE},
        [MEDAL_SILVER] = {.badge = "**", .ink = UI_SILVER},
        [MEDAL_GOLD] = {.badge = "***", .ink = UI_GOLD},
        [MEDAL_PLATINUM] = {.badge = "****", .ink = UI_INK(159, INK_BOLD)},
    };
    MedalLook look = looks[medal];
    look.name = medal_names[medal];
    return look;
}

TimeText scores_best(LevelRecord record)
{
    return record.best_ticks ? hud_time(record.best_ticks)
           : record.cleared  ? (TimeText){"cleared"}
                             : (TimeText){"-"};
}

TimeText scores_par(float par_seconds)
{
    TimeText text = {"-"};
    int par = floor_int(par_seconds + 0.5);
    if (par > 0)
        snprintf(text.text, sizeof text.text, "%d:%02d", par / 60, par % 60);
    return text;
}

void scores_draw_big_coins(Canvas *canvas, int x, int y, int found, int count)
{
    if (count > SCORES_BIG_COIN_COLUMNS) {
        canvas_print(canvas, x, y, found == count ? UI_GOLD : UI_TEXT, "$%d", found);
        return;
    }
    for (int i = 0; i < count; i++)
        canvas_put(canvas, x + i, y, i < found ? '$' : '-', i < found ? UI_GOLD : UI_DIM);
}

static void draw_share(Canvas *canvas, int x, int y, int64_t found, int64_t count)
{
    bool has_all = found == count;
    if (count == 0) {
        canvas_print(canvas, x, y, UI_DIM, "none here");
        return;
    }
    canvas_print(canvas, x, y, has_all ? UI_GOLD : UI_TEXT, "%" PRId64 " of %" PRId64 "%s", found,
                 count, has_all ? ", every one!" : "");
}

void scores_draw(Canvas *canvas, int x, int y, const Tally *tally)
{
    static const char *const labels[SCORES_ROWS] = {"Time", "Coins", "Big coins", "Score",
                                                    "Deaths"};
    for (int row = 0; row < SCORES_ROWS; row++)
        canvas_print(canvas, x, y + row, UI_DIM, "%s", labels[row]);
    x += SCORES_VALUE_COLUMN;
    int ticks = (int)min_int64(tally->ticks, INT32_MAX);
    canvas_print(canvas, x, y, UI_TEXT, "%s", hud_time(ticks).text);
    draw_share(canvas, x, y + 1, tally->coins, tally->coin_count);
    draw_share(canvas, x, y + 2, tally->big_coins, tally->big_coin_count);
    canvas_print(canvas, x, y + 3, UI_TEXT, "%" PRId64, tally->score);
    canvas_print(canvas, x, y + 4, UI_TEXT, "%" PRId64, tally->deaths);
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
