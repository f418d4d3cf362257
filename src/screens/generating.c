#include "screens/generating.h"

#include "format/level_text.h"
#include "screens/menu.h"
#include "view/ui.h"

#include <stdlib.h>

enum { PANEL_WIDTH = 44 };

typedef struct {
    Screen screen;
    char seed[64], message[160];
    int difficulty;
    Level *level;
    bool is_drawn;
} Generating;

// It may take a second, so it waits until the message is on the screen.
static void tick(Screen *screen, App *app)
{
    Generating *generating = (Generating *)screen;
    if (!generating->is_drawn)
        return;
    char *text = app->generate(generating->seed, generating->difficulty);
    if (!text || !level_parse(text_of(text), (Text){0}, generating->level, NULL, &(Faults){0})) {
        level_free(generating->level);
        notice_show(&app->notice, app->now_ms, "Out of memory: the level cannot be made.");
    }
    free(text);
    app_close(app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Generating *generating = (Generating *)screen;
    (void)app;
    ui_clear(canvas);
    Rect area =
        ui_panel(canvas, PANEL_WIDTH, ui_wrap_height(generating->message, PANEL_WIDTH), NULL);
    menu_draw_cut(canvas, area, UI_TEXT, generating->message);
    generating->is_drawn = true;
}

static const ScreenKind generating_kind = {.tick = tick, .draw = draw};

void generating_open(App *app, const char *seed, int difficulty, const char *message, Level *level)
{
    *level = (Level){0};
    Generating *generating = app_open(app, &generating_kind, sizeof *generating);
    if (!generating)
        return;
    snprintf(generating->seed, sizeof generating->seed, "%s", seed);
    snprintf(generating->message, sizeof generating->message, "%s", message);
    generating->difficulty = difficulty;
    generating->level = level;
    generating->screen.ticking = true;
}
