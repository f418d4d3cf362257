// A world as a table of times.
#include "screens/map_view.h"
#include "screens/menu.h"
#include "screens/scores.h"
#include "view/ui.h"

enum {
    TABLE_WIDTH = 76,
    BEST_COLUMN = 26,
    PAR_COLUMN = 35,
    MEDAL_COLUMN = 41,
    COINS_COLUMN = 50,
    BIG_COLUMN = 59,
    EARLIER_COLUMN = 66,
};

static void draw_table_row(const MapView *view, const App *app, Canvas *canvas, Rect row, int stage)
{
    const StageSummary level = campaign_summary(view->campaign, stage);
    const bool selected = stage == view->selected,
               is_open = progress_is_open(view->campaign, app->store, stage);
    const Ink ink = selected ? UI_SELECTED : is_open ? UI_TEXT : UI_DIM;
    menu_draw_row(canvas, row, 0, selected, "");
    int number = stage - campaign_chapter_of(view->campaign, stage)->first + 1;
    int x = view->campaign->stages[stage].is_b_side
                ? canvas_print(canvas, row.x + 2, row.y, ink, "B ")
                : canvas_print(canvas, row.x + 2, row.y, ink, "%d ", number);
    menu_draw_cut(canvas, (Rect){x, row.y, row.x + BEST_COLUMN - 1 - x, 1}, ink, level.title);
    StageRecord standing = progress_record(view->campaign, app->store, stage);
    LevelRecord record = standing.record;
    canvas_print(canvas, row.x + BEST_COLUMN, row.y, ink, "%s",
                 is_open ? scores_best(record).text : "locked");
    if (!is_open || row.width < TABLE_WIDTH)
        return;
    MedalLook medal = medal_look(medal_for(level.par_seconds, record));
    canvas_print(canvas, row.x + PAR_COLUMN, row.y, ink, "%s", scores_par(level.par_seconds).text);
    canvas_print(canvas, row.x + MEDAL_COLUMN, row.y, selected ? ink : medal.ink, "%s", medal.name);
    canvas_print(canvas, row.x + COINS_COLUMN, row.y,
                 !selected && record.coins == level.coin_count ? UI_GOLD : ink, "%d/%d",
                 record.coins, level.coin_count);
    canvas_print(canvas, row.x + BIG_COLUMN, row.y, ink, "%d/%d", record.big_coins,
                 level.big_coin_count);
    if (standing.earlier_ticks)
        canvas_print(canvas, row.x + EARLIER_COLUMN, row.y, ink, "%s",
                     hud_time(standing.earlier_ticks).text);
}

void map_draw_table(const MapView *view, const App *app, Canvas *canvas, Rect area)
{
    const Chapter *chapter = campaign_chapter_of(view->campaign, view->selected);
    const int rows = clamp_int(area.height - 3, 1, chapter->count);
    const int outer_width = min_int(area.width, TABLE_WIDTH + 4);
    map_draw_scenery(view, app, canvas, area);
    const Rect inner =
        ui_panel_at(canvas,
                    (Rect){(area.width - outer_width) / 2, area.y + (area.height - rows - 3) / 2,
                           outer_width, rows + 3},
                    NULL);
    const int x = inner.x, y = inner.y, width = inner.width;
    const int first =
        chapter->first + menu_first_shown(view->selected - chapter->first, chapter->count, rows);
    bool has_earlier = false;
    for (int row = 0; row < rows; row++) {
        draw_table_row(view, app, canvas, (Rect){x, y + 1 + row, width, 1}, first + row);
        has_earlier |= progress_record(view->campaign, app->store, first + row).earlier_ticks > 0;
    }
    menu_draw_more(canvas, (Rect){x, y + 1, width, rows}, first - chapter->first, chapter->count);
    canvas_print(canvas, x + 2, y, UI_KEY, "$ ls -l");
    canvas_print(canvas, x + BEST_COLUMN, y, UI_DIM, "best");
    if (width == TABLE_WIDTH)
        canvas_print(canvas, x + PAR_COLUMN, y, UI_DIM, "%-*s%-*s%-*s%-*s%s",
                     MEDAL_COLUMN - PAR_COLUMN, "par", COINS_COLUMN - MEDAL_COLUMN, "medal",
                     BIG_COLUMN - COINS_COLUMN, "coins", EARLIER_COLUMN - BIG_COLUMN, "big",
                     has_earlier ? "earlier" : "");
}
