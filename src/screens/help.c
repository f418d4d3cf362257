#include "screens/help.h"

#include "screens/menu.h"
#include "screens/preferences.h"
#include "view/ui.h"

enum {
    PANEL_WIDTH = 74,
    PANEL_HEIGHT = 19,
    KEY_COLUMN_WIDTH = 37,
    LESSON_ROWS = 4
};

// All signs share the last row; air has none.
enum {
    TILE_ROWS = TILE_SIGN
};

typedef struct {
    Screen screen;
    int page;
    int page_count; // as last drawn
} Help;

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Help *help = (Help *)screen;
    MenuKey key = menu_key(event);
    bool is_help_key =
        event->phase != PHASE_REPEAT && bindings_action(&app->bindings, event) == ACTION_HELP;
    if (key == MENU_BACK || is_help_key ||
        (key == MENU_CHOOSE && help->page >= help->page_count - 1))
        app_close(app);
    else if (key == MENU_LEFT || key == MENU_UP)
        help->page = max_int(help->page - 1, 0);
    else if (key != MENU_NOTHING)
        help->page = min_int(help->page + 1, help->page_count - 1);
}

static void draw_lesson(const App *app, Canvas *canvas, Rect area)
{
    char lesson[400];
    if (app->reports_releases)
        snprintf(lesson, sizeof lesson,
                 "Hold a direction to run, and let go to stop.\n"
                 "Hold %s for a high jump; tap it for a low one.",
                 preferences_key(app, ACTION_JUMP).text);
    else
        snprintf(lesson, sizeof lesson,
                 "Tap a direction to step; hold it to run. %s jumps the way you go.\n"
                 "After a jump you keep running: %s or the other direction brakes.",
                 preferences_key(app, ACTION_JUMP).text, preferences_key(app, ACTION_DOWN).text);
    canvas_text(canvas, area.x, area.y, area.width, UI_TITLE,
                app->reports_releases ? "Exact keys: this terminal reports key releases."
                                      : "Timed keys: key releases are guessed, not reported.");
    ui_wrap(canvas, (Rect){area.x, area.y + 1, area.width, area.height - 1}, UI_TEXT, lesson);
}

static void draw_keys(const App *app, Canvas *canvas, Rect area)
{
    draw_lesson(app, canvas, area);
    int columns = max_int(area.width / KEY_COLUMN_WIDTH, 1),
        rows = (ACTION_COUNT + columns - 1) / columns;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        int x = area.x + (int)action / rows * KEY_COLUMN_WIDTH,
            y = area.y + LESSON_ROWS + (int)action % rows;
        if (y >= area.y + area.height)
            continue;
        canvas_text(canvas, x, y, 14, UI_KEY, preferences_keys(app, action).text);
        canvas_text(canvas, x + 15, y, area.x + area.width - x - 15, UI_TEXT,
                    action_table[action].help);
    }
    int y = area.y + LESSON_ROWS + rows + 1;
    ui_wrap(canvas, (Rect){area.x, y, area.width, area.y + area.height - y}, UI_TEXT,
            "Reach the portal. There are no lives: a fall costs only the time back from the last "
            "checkpoint. Finish within par for a gold medal.\n\n"
            "Too hard? Settings can slow the game down, or turn harm off.");
}

// Two rows to a tile, so that neighbours do not run together.
static int tiles_per_page(Rect area)
{
    return max_int((area.height + 1) / 2, 1) * max_int(area.width / KEY_COLUMN_WIDTH, 1);
}

static void draw_tiles(Canvas *canvas, Rect area, int page)
{
    int rows = max_int((area.height + 1) / 2, 1);
    for (int i = 0; i < tiles_per_page(area); i++) {
        int tile = 1 + page * tiles_per_page(area) + i;
        int x = area.x + i / rows * KEY_COLUMN_WIDTH, y = area.y + i % rows * 2;
        if (tile > TILE_ROWS)
            return;
        scene_draw_sample(canvas, x, y, (Tile)tile, NULL, false);
        const char *name = tile == TILE_SIGN ? "sign" : tile_table[tile].name;
        int end = canvas_text(canvas, x + 3, y, KEY_COLUMN_WIDTH, UI_KEY, name);
        canvas_text(canvas, end + 1, y,
                    min_int(x + KEY_COLUMN_WIDTH, area.x + area.width) - end - 1, UI_TEXT,
                    tile_table[tile].help);
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Help *help = (Help *)screen;
    ui_clear(canvas);
    Rect area = ui_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT,
                         help->page ? "What you will meet" : "How to play");
    help->page_count = 1 + (TILE_ROWS + tiles_per_page(area) - 1) / tiles_per_page(area);
    help->page = min_int(help->page, help->page_count - 1);
    if (help->page == 0)
        draw_keys(app, canvas, area);
    else
        draw_tiles(canvas, area, help->page - 1);
    char line[80];
    snprintf(line, sizeof line, "[Left Right] page %d of %d  [Esc] back", help->page + 1,
             help->page_count);
    menu_draw_help(canvas, line);
}

static const ScreenKind help_kind = {.input = input, .draw = draw};

void help_open(App *app)
{
    Help *help = app_open(app, &help_kind, sizeof *help);
    if (help)
        help->page_count = 2;
}
