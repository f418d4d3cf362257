#include "screens/pause.h"

#include "screens/help.h"
#include "screens/menu.h"
#include "screens/preferences.h"
#include "screens/settings_menu.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 34 };

static const struct {
    const char *label;
    Action shortcut;
} items[PAUSE_CHOICE_COUNT] = {
    [PAUSE_RESUME] = {"Resume", ACTION_PAUSE},
    [PAUSE_CHECKPOINT] = {"Back to checkpoint", ACTION_CHECKPOINT},
    [PAUSE_START_OVER] = {"Start over", ACTION_START_OVER},
    [PAUSE_GUIDE] = {"Show me the way", ACTION_GUIDE},
    [PAUSE_HELP] = {"How to play", ACTION_HELP},
    [PAUSE_SETTINGS] = {"Settings", ACTION_NONE},
    [PAUSE_LEAVE] = {NULL, ACTION_NONE},
    [PAUSE_QUIT] = {"Quit", ACTION_QUIT},
};

typedef struct {
    Screen screen;
    PauseChoice *choice;
    Stage *stage;
    const char *leave;
    bool wants_to_quit;
    PauseChoice shown[PAUSE_CHOICE_COUNT];
    int count, selected;
} Pause;

static void choose(Pause *pause, App *app, PauseChoice choice)
{
    if (choice == PAUSE_HELP) {
        help_open(app);
    } else if (choice == PAUSE_SETTINGS) {
        settings_menu_open(app);
    } else if (choice == PAUSE_QUIT) {
        app_quit(app);
    } else {
        *pause->choice = choice;
        app_close(app);
    }
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Pause *pause = (Pause *)screen;
    MenuKey key = menu_key(event);
    Action action =
        event->phase == PHASE_REPEAT ? ACTION_NONE : bindings_action(&app->bindings, event);
    if (menu_move(&pause->selected, pause->count, key))
        return;
    int item = key == MENU_CHOOSE ? pause->selected : 0;
    while (key != MENU_CHOOSE && item < pause->count &&
           (action == ACTION_NONE || items[pause->shown[item]].shortcut != action))
        item++;
    if (item < pause->count)
        choose(pause, app, pause->shown[item]);
    else if (key == MENU_BACK)
        choose(pause, app, PAUSE_RESUME);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Pause *pause = (const Pause *)screen;
    const char *author = pause->stage->level.author;
    Rect area = ui_panel(canvas, PANEL_WIDTH, pause->count + (author ? 2 : 0), "Paused");
    if (author && area.height > pause->count + 1) {
        int x = canvas_text(canvas, area.x + 2, area.y, area.width - 2, UI_DIM, "Level by ");
        canvas_text(canvas, x, area.y, area.x + area.width - x, UI_TEXT, author);
        area = (Rect){area.x, area.y + 2, area.width, area.height - 2};
    }
    char rows[PAUSE_CHOICE_COUNT][96];
    const char *labels[PAUSE_CHOICE_COUNT];
    for (int i = 0; i < pause->count; i++) {
        PauseChoice item = pause->shown[i];
        Action shortcut = items[item].shortcut;
        snprintf(rows[i], sizeof rows[i], "%-20s%11s",
                 item == PAUSE_LEAVE ? pause->leave : items[item].label,
                 shortcut == ACTION_NONE ? "" : preferences_key(app, shortcut).text);
        labels[i] = rows[i];
    }
    menu_draw(canvas, area, labels, pause->count, pause->selected);

    char help[160] = "[Up Down] select  [Enter] choose";
    if (pause->wants_to_quit)
        snprintf(help, sizeof help, "[%s] again to quit  [%s] resume",
                 preferences_key(app, ACTION_QUIT).text, preferences_key(app, ACTION_PAUSE).text);
    menu_draw_help(canvas, help);
}

static const ScreenKind pause_kind = {.input = input, .draw = draw, .overlay = true};

void pause_open(App *app, PauseChoice *choice, Stage *stage, const char *leave, bool wants_to_quit)
{
    Pause *pause = app_open(app, &pause_kind, sizeof *pause);
    if (!pause)
        return;
    pause->choice = choice;
    pause->stage = stage;
    pause->leave = leave;
    pause->wants_to_quit = wants_to_quit;
    for (PauseChoice item = 0; item < PAUSE_CHOICE_COUNT; item++)
        if (item != PAUSE_LEAVE || leave)
            pause->shown[pause->count++] = item;
}
