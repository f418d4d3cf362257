#include "screens/full_run.h"

#include "game/progress.h"
#include "game/splits.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "screens/play.h"
#include "view/hud.h"
#include "view/ui.h"

#include <stdlib.h>

enum { PANEL_WIDTH = 62, TITLE_COLUMNS = 26, PAGE_ROWS = 16, OTHER_ROWS = 3 };

// It shows the splits before a run and after it, with the levels above it in between.
typedef struct {
    Screen screen;
    Campaign *campaign;
    Splits splits;
    PlayOutcome outcome;
    PlaceText place;
    int selected;
} FullRun;

// "+0:01.20" against the best run; empty if there is none.
static TimeText gap_text(const Splits *splits, int split)
{
    TimeText text = {""};
    int gap = splits->ticks[split] - splits->best_ticks[split];
    if (splits->best_ticks[split])
        snprintf(text.text, sizeof text.text, "%c%.14s", gap > 0 ? '+' : '-',
                 hud_time(abs(gap)).text);
    return text;
}

static void play_next(FullRun *run, App *app)
{
    const Splits *splits = &run->splits;
    char greeting[80];
    if (splits->done > 0)
        snprintf(greeting, sizeof greeting, "Split %d: %s  %s", splits->done,
                 hud_time(splits_clock(splits)).text, gap_text(splits, splits->done - 1).text);
    run->place = place_text(splits->done, splits->count);
    play_open(app, (PlayOptions){
                       .stage = campaign_load_stage(run->campaign, splits->stages[splits->done]),
                       .outcome = &run->outcome,
                       .greeting = splits->done > 0 ? greeting : NULL,
                       .place = run->place.text,
                       .leave = "End the run",
                       .keeps_clock = true,
                       .clock_ticks = splits_clock(splits)});
}

static void resume(Screen *screen, App *app)
{
    FullRun *run = (FullRun *)screen;
    if (!run->outcome.result.won)
        return;
    run->selected = run->splits.done;
    splits_add(&run->splits, app->store, &run->outcome);
    if (run->splits.done < run->splits.count)
        play_next(run, app);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    FullRun *run = (FullRun *)screen;
    MenuKey key = menu_key(event);
    // Not Space: a late jump must not wipe the splits.
    if (menu_is_key(event, run->splits.done ? 'r' : K_ENTER)) {
        splits_start(&run->splits, run->campaign, app->store, run->splits.stages[0]);
        run->selected = 0;
        play_next(run, app);
    } else if (key == MENU_BACK || menu_is_key(event, K_ENTER)) {
        app_close(app);
    } else {
        paging_move(&run->selected, run->splits.count, PAGE_ROWS, event);
    }
}

static void draw_split(const FullRun *run, Canvas *canvas, Rect row, int split)
{
    const Splits *splits = &run->splits;
    const bool is_done = split < splits->done, is_selected = split == run->selected;
    const Ink ink = is_selected ? UI_SELECTED : is_done ? UI_TEXT : UI_DIM;
    const int title_columns = min_int(TITLE_COLUMNS, row.width / 2),
              best = splits->best_ticks[split];
    menu_draw_row(canvas, row, 0, is_selected, "");
    canvas_print(canvas, row.x + 1, row.y, ink, "%3d", split + 1);
    menu_draw_cut(canvas, (Rect){row.x + 5, row.y, title_columns - 5, 1}, ink,
                  campaign_summary(run->campaign, splits->stages[split]).title);
    int x = canvas_print(canvas, row.x + title_columns, row.y, ink, "%11s",
                         is_done ? hud_time(splits->ticks[split]).text : "-");
    if (row.width < PANEL_WIDTH)
        return;
    x = canvas_print(canvas, x, row.y, ink, "%11s", best ? hud_time(best).text : "-");
    if (is_done)
        canvas_print(canvas, x, row.y,
                     is_selected                   ? ink
                     : splits->ticks[split] > best ? UI_BAD
                                                   : UI_GOOD,
                     "%12s", gap_text(splits, split).text);
}

static void draw_verdict(const Splits *splits, Canvas *canvas, Rect panel)
{
    const int best = splits->best_ticks[splits->count - 1], clock = splits_clock(splits);
    const bool is_whole = splits->done == splits->count;
    const bool is_best = is_whole && !splits->is_assisted && (!best || clock < best);
    char line[120] = "Every level in a row, on one clock that never goes back.";
    if (is_whole)
        snprintf(line, sizeof line, "%s, with %d death%s. %s", hud_time(clock).text, splits->deaths,
                 plural(splits->deaths),
                 is_best               ? "A new best!"
                 : splits->is_assisted ? "Assisted, so no record."
                                       : "");
    else if (splits->done > 0)
        snprintf(line, sizeof line, "Ended after %d of %d levels.", splits->done, splits->count);
    menu_draw_footer(canvas, panel, is_best ? UI_GOOD : UI_TEXT, line);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const FullRun *run = (const FullRun *)screen;
    const Splits *splits = &run->splits;
    menu_draw_scenery(app, canvas, "sunset");
    Rect area = ui_panel(canvas, PANEL_WIDTH,
                         min_int(splits->count + OTHER_ROWS, canvas->height - 4), "Full run");
    const int rows = area.height - OTHER_ROWS,
              first = menu_first_shown(run->selected, splits->count, rows);
    if (area.width == PANEL_WIDTH)
        canvas_print(canvas, area.x + TITLE_COLUMNS, area.y, UI_DIM, "%11s%11s", "this run",
                     "best run");
    for (int row = 0; row < rows; row++)
        draw_split(run, canvas, (Rect){area.x, area.y + 1 + row, area.width, 1}, first + row);
    menu_draw_more(canvas, (Rect){area.x, area.y + 1, area.width, rows}, first, splits->count);
    draw_verdict(splits, canvas, area);
    menu_draw_help(canvas, splits->done ? "[r] run again  [Up Down] scroll  [Enter] level map"
                                        : "[Enter] start  [Up Down] scroll  [Esc] level map");
}

static const ScreenKind full_run_kind = {.input = input, .draw = draw, .resume = resume};

bool full_run_is_open(const Campaign *campaign, const Store *store, int stage)
{
    StageRange pack = campaign_pack_of(campaign, stage);
    int last = pack.end - 1;
    while (campaign->stages[last].is_b_side)
        last--;
    return last > pack.first && progress_is_open(campaign, store, last);
}

void full_run_open(App *app, Campaign *campaign, int stage)
{
    FullRun *run = app_open(app, &full_run_kind, sizeof *run);
    if (!run)
        return;
    run->campaign = campaign;
    splits_start(&run->splits, campaign, app->store, stage);
}
