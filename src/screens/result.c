#include "screens/result.h"

#include "format/print.h"
#include "screens/boards.h"
#include "screens/menu.h"
#include "screens/save_run.h"
#include "screens/scores.h"
#include "view/hud.h"
#include "view/ui.h"

#include <stdlib.h>

enum { PANEL_WIDTH = 54, PANEL_HEIGHT = SCORES_ROWS + 5 };

typedef struct {
    Screen screen;
    ResultOptions options;
    Standing standing; // on a host
} ResultScreen;

static void input(Screen *screen, App *app, const InputEvent *event)
{
    const ResultOptions *options = &((ResultScreen *)screen)->options;
    MenuKey key = menu_key(event);
    save_run_input(app, event);
    if (app->host && options->offers_board && menu_is_key(event, 'b'))
        boards_open_level(app, stage_identity(options->stage));
    if (key == MENU_CHOOSE && options->next)
        *options->choice = RESULT_NEXT;
    else if (key == MENU_CHOOSE || key == MENU_BACK)
        *options->choice = RESULT_LEAVE;
    else if (menu_is_key(event, 'r') || menu_is_key(event, K_BACKSPACE))
        *options->choice = RESULT_AGAIN;
    else
        return;
    app_close(app);
}

static void draw_medal(Canvas *canvas, Rect row, const Level *level, LevelRecord earned)
{
    Medal medal = medal_for(level->par_seconds, earned);
    if (medal == MEDAL_NONE)
        return;
    MedalLook look = medal_look(medal);
    int x = 2 + canvas_print(canvas, row.x, row.y, look.ink, "%s %s medal", look.badge, look.name);
    char next[80] = "";
    if (medal < MEDAL_GOLD)
        snprintf(next, sizeof next, "(%s is %s)", medal_look(medal + 1).name,
                 hud_time(medal_ticks(level->par_seconds, medal + 1)).text);
    else if (medal == MEDAL_GOLD)
        snprintf(next, sizeof next, "(platinum: all %scoins, no death)",
                 level->tile_counts[TILE_BIG_COIN] ? "big " : "");
    if (canvas_text_width(next) <= row.x + row.width - x)
        canvas_print(canvas, x, row.y, UI_DIM, "%s", next);
}

static void draw_race(Canvas *canvas, Rect row, const ResultOptions *options)
{
    int lead = options->rival_ticks - options->outcome.result.ticks;
    char verdict[120];
    if (lead == 0)
        snprintf(verdict, sizeof verdict, "A dead heat with %s!", options->rival);
    else
        snprintf(verdict, sizeof verdict, "%.2f s %s %s%c", abs(lead) * TICK_SECONDS,
                 lead > 0 ? "ahead of" : "behind", options->rival, lead > 0 ? '!' : '.');
    canvas_text(canvas, row.x, row.y, row.width, lead > 0 ? UI_GOOD : UI_TEXT, verdict);
}

static void draw_help(const ResultOptions *options, const App *app, Canvas *canvas)
{
    char help[160] = "";
    print_more(help, sizeof help, "[Enter] %s  ", options->next ? options->next : options->leave);
    print_more(help, sizeof help, "[r] race %s  ", options->rival ? "again" : "your ghost");
    if (app->host && options->offers_board)
        print_more(help, sizeof help, "[b] leaderboard  ");
    print_more(help, sizeof help, "%s", save_run_help(app));
    if (options->next)
        print_more(help, sizeof help, "[Esc] %s", options->leave);
    menu_draw_help(canvas, help);
    save_run_draw(app, canvas);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const ResultScreen *result = (const ResultScreen *)screen;
    const ResultOptions *options = &result->options;
    const PlayOutcome *outcome = &options->outcome;
    const Level *level = &options->stage->level;
    menu_draw_scenery(app, canvas, level->theme);
    const int height = PANEL_HEIGHT + !!app->host + !!options->rival + !!options->news;
    const Rect area = ui_panel(canvas, PANEL_WIDTH, height, "Level clear!");
    // A low window does without the blank rows.
    const int gap = area.height == height, x = area.x + 2, room = area.width - 2;
    const int bottom = area.y + area.height;
    int y = area.y + 1 + gap + SCORES_ROWS + gap;
    int place_width = options->place ? canvas_text_width(options->place) + 2 : 0;
    canvas_text(canvas, x, area.y, room - place_width - 1, UI_TITLE, stage_title(options->stage));
    if (options->place)
        canvas_text(canvas, x + room - place_width, area.y, room, UI_DIM, options->place);
    Tally tally = {0};
    tally_add_run(&tally, options->stage, outcome);
    scores_draw(canvas, x, area.y + 1 + gap, &tally);
    if (options->rival)
        draw_race(canvas, (Rect){x, y++, room, 1}, options);
    if (outcome->is_counted)
        draw_medal(canvas, (Rect){x, y++, room, 1}, level, outcome->earned);
    if (options->news)
        canvas_text(canvas, x, y++, room, UI_GOOD, options->news);
    y += ui_wrap(canvas, (Rect){x, y, room, bottom - y}, outcome->is_best ? UI_GOOD : UI_TEXT,
                 scores_remark(outcome).text);
    ui_wrap(canvas, (Rect){x, y, room, bottom - y}, UI_KEY, result->standing.text);
    draw_help(options, app, canvas);
}

static const ScreenKind result_kind = {.input = input, .draw = draw};

void result_open(App *app, ResultOptions options)
{
    *options.choice = RESULT_LEAVE;
    ResultScreen *result = app_open(app, &result_kind, sizeof *result);
    if (!result)
        return;
    result->options = options;
    if (app->host)
        result->standing = boards_standing(app, &options.stage->level);
}
