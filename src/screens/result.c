#include "screens/result.h"

#include "screens/boards.h"
#include "screens/menu.h"
#include "screens/scores.h"
#include "view/hud.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 46, PANEL_HEIGHT = SCORES_ROWS + 5 };

typedef struct {
    Screen screen;
    Stage *stage;
    PlayOutcome outcome;
    ResultChoice *choice;
    Standing standing; // on a host
} ResultScreen;

static void input(Screen *screen, App *app, const InputEvent *event)
{
    ResultChoice *choice = ((ResultScreen *)screen)->choice;
    MenuKey key = menu_key(event);
    if (app->host && menu_is_key(event, 'b'))
        boards_open(app, (int)(((ResultScreen *)screen)->stage - app->campaign.stages));
    if (key == MENU_CHOOSE)
        *choice = RESULT_NEXT;
    else if (key == MENU_BACK)
        *choice = RESULT_LEAVE;
    else if (menu_is_key(event, 'r') || menu_is_key(event, K_BACKSPACE))
        *choice = RESULT_AGAIN;
    else
        return;
    app_close(app);
}

static void draw_medal(Canvas *canvas, int x, int y, const Level *level, int ticks)
{
    Medal medal = medal_for(level, ticks);
    if (medal == MEDAL_NONE)
        return;
    MedalLook look = medal_look(medal);
    x = canvas_print(canvas, x, y, look.ink, "%s %s medal", look.badge, look.name);
    if (medal < MEDAL_GOLD)
        canvas_print(canvas, x + 2, y, UI_DIM, "(%s is %s)", medal_look(medal + 1).name,
                     hud_time(medal_ticks(level, medal + 1)).text);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const ResultScreen *result = (const ResultScreen *)screen;
    const PlayOutcome *outcome = &result->outcome;
    const Level *level = &result->stage->level;
    menu_draw_scenery(app, canvas, level->theme);
    Rect area = ui_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT + !!app->host, "Level clear!");
    int x = area.x + 2, y = area.y + 2 + SCORES_ROWS + 1;
    canvas_text(canvas, x, area.y, area.width - 2, UI_TITLE, stage_title(result->stage));
    Tally tally = {0};
    tally_add_run(&tally, level, outcome);
    scores_draw(canvas, x, area.y + 2, &tally);
    if (outcome->is_counted)
        draw_medal(canvas, x, y++, level, outcome->result.ticks);
    canvas_text(canvas, x, y, area.width - 2, outcome->is_best ? UI_GOOD : UI_TEXT,
                scores_remark(outcome).text);
    canvas_text(canvas, x, y + 1, area.width - 2, UI_KEY, result->standing.text);
    menu_draw_help(canvas,
                   app->host
                       ? "[Enter] next level  [r] race your ghost  [b] leaderboard  [Esc] level map"
                       : "[Enter] next level  [r] race your ghost  [Esc] level map");
}

static const ScreenKind result_kind = {.input = input, .draw = draw};

void result_open(App *app, Stage *stage, const PlayOutcome *outcome, ResultChoice *choice)
{
    ResultScreen *result = app_open(app, &result_kind, sizeof *result);
    if (!result)
        return;
    result->stage = stage;
    result->outcome = *outcome;
    result->choice = choice;
    if (app->host)
        result->standing = boards_standing(app, &stage->level);
}
