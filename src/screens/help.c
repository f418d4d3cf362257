#include "screens/help.h"

#include "screens/gallery.h"
#include "screens/menu.h"
#include "screens/preferences.h"
#include "view/ui.h"

enum {
    PANEL_WIDTH = 74,
    PANEL_HEIGHT = 20,
    KEY_COLUMN_WIDTH = 37,
    KEY_ROWS = (ACTION_COUNT + 1) / 2,
    LESSON_ROWS = 4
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

// Returns the rows drawn.
static int draw_lesson(const App *app, Canvas *canvas, Rect area)
{
    static const char *const headings[KEYS_MODE_COUNT] = {
        [KEYS_TIMED] = "Timed keys: key releases are guessed, not reported.",
        [KEYS_LATCHED] = "Latched keys: nothing need be held.",
        [KEYS_EXACT] = "Exact keys: this terminal reports key releases.",
    };
    KeysMode mode = preferences_keys_mode(app);
    char lesson[400];
    if (mode == KEYS_EXACT)
        snprintf(lesson, sizeof lesson,
                 "Hold a direction to run, and let go to stop.\n"
                 "Hold %s for a high jump; tap it for a low one.",
                 preferences_key(app, ACTION_JUMP).text);
    else
        snprintf(lesson, sizeof lesson,
                 "%s %s jumps the way you go or lean.\n"
                 "%s until %s. Tap back to shorten a jump.",
                 mode == KEYS_TIMED ? "Tap to step, hold to run." : "Tap a direction to run.",
                 preferences_key(app, ACTION_JUMP).text,
                 mode == KEYS_TIMED ? "After a jump you run on" : "You run on",
                 preferences_key(app, ACTION_DOWN).text);
    int rows = ui_wrap(canvas, area, UI_TITLE, headings[mode]);
    return rows + ui_wrap(canvas, (Rect){area.x, area.y + rows, area.width, area.height - rows},
                          UI_TEXT, lesson);
}

static int columns_in(Rect area)
{
    return max_int(area.width / KEY_COLUMN_WIDTH, 1);
}

// As many as fit in columns of `rows`, from the action `first` on.
static void draw_keys(const App *app, Canvas *canvas, Rect area, int rows, int first)
{
    for (int i = 0; i < rows * columns_in(area) && first + i < ACTION_COUNT; i++) {
        Action action = (Action)(first + i);
        int x = area.x + i / rows * KEY_COLUMN_WIDTH, y = area.y + i % rows;
        canvas_text(canvas, x, y, 14, UI_KEY, preferences_keys(app, action).text);
        canvas_text(canvas, x + 15, y, area.x + area.width - x - 15, UI_TEXT,
                    action_table[action].help);
    }
}

// None where they all fit under the lesson.
static int key_pages(Rect area)
{
    int per_page = max_int(area.height, 1) * columns_in(area);
    bool fit = columns_in(area) == 2 && area.height >= LESSON_ROWS + KEY_ROWS;
    return fit ? 0 : (ACTION_COUNT + per_page - 1) / per_page;
}

static void draw_first_page(const App *app, Canvas *canvas, Rect area)
{
    int y = area.y + draw_lesson(app, canvas, area) + 1;
    if (key_pages(area) == 0) {
        draw_keys(app, canvas, (Rect){area.x, y, area.width, KEY_ROWS}, KEY_ROWS, 0);
        y += KEY_ROWS + 1;
    }
    const char *advice =
        "Reach the portal. There are no lives: a fall costs only the time back from the last "
        "flag. Finish within par for a gold medal.\n\n"
        "Too hard? Settings can slow the game down, or turn harm off.";
    Rect rest = {area.x, y, area.width, area.y + area.height - y};
    if (ui_wrap_height(advice, rest.width) <= rest.height)
        ui_wrap(canvas, rest, UI_TEXT, advice);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Help *help = (Help *)screen;
    ui_clear(canvas);
    Rect area = ui_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT, "How to play");
    int first_gallery_page = 1 + key_pages(area);
    help->page_count = first_gallery_page + gallery_page_count(area);
    help->page = min_int(help->page, help->page_count - 1);
    if (help->page == 0)
        draw_first_page(app, canvas, area);
    else if (help->page < first_gallery_page)
        draw_keys(app, canvas, area, area.height,
                  (help->page - 1) * area.height * columns_in(area));
    else
        gallery_draw(app, canvas,
                     ui_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT,
                              gallery_page_title(area, help->page - first_gallery_page)),
                     help->page - first_gallery_page);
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
