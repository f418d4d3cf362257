#include "screens/settings_menu.h"

#include "screens/hosted/key_code.h"
#include "screens/keys_menu.h"
#include "screens/menu.h"
#include "screens/preferences.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 48, NOTE_ROWS = 2, HOSTED_ROWS = 2 };

static const struct {
    const char *label, *note;
    Setting setting;
    int step;               // between numbers
    const char *unit;       // of a number
    void (*open)(App *app); // instead of a setting
} rows[] = {
    {"Sound", "The terminal's bell, for jumps, coins and falls.", .setting = SETTING_SOUND},
    {"Tile size", "Auto draws large tiles when the window has room for them.",
     .setting = SETTING_TILE_SIZE},
    {"Ghost", "Race your best run, and on a host see others on your level.",
     .setting = SETTING_GHOST},
    {"Draw ahead", "Makes up for a distant host. Behind tmux, screen or mosh there, give its ping.",
     .setting = SETTING_DRAW_AHEAD, .step = 25, .unit = " ms"},
    {"Assist: speed", "Slowed runs open the next level, but set no records.",
     .setting = SETTING_SPEED_PERCENT, .step = 10, .unit = "%"},
    {"Assist: no harm",
     "Only pits hurt. It sets no records, and changing it starts the level over.",
     .setting = SETTING_NO_HARM},
    {"Key mode", "Latched: one press runs until you brake or turn. Timed ignores key releases.",
     .setting = SETTING_KEY_MODE},
    {"Keys", "Choose your own keys.", .open = keys_menu_open},
    // Only on a host.
    {"Watchable", "Others may watch your game, and see you as a ghost.",
     .setting = SETTING_WATCHABLE},
    {"Add an SSH key", "Play under your name from another computer.", .open = key_code_open},
};

static int row_count(const App *app)
{
    return COUNT_OF(rows) - (app->host ? 0 : HOSTED_ROWS);
}

typedef struct {
    Screen screen;
    int selected;
} SettingsMenu;

// The one in force, which for the key mode may be the command line's.
static int value_of(const App *app, Setting setting)
{
    return setting == SETTING_KEY_MODE ? (int)preferences_key_choice(app)
                                       : app_setting(app, setting);
}

// The next value that way, round the ends.
static int next_value(const App *app, int row, int way)
{
    Setting setting = rows[row].setting;
    const SettingRule *rule = &setting_rules[setting];
    int value = value_of(app, setting) + way;
    while (value >= rule->least && !setting_word(setting, value) &&
           value % max_int(rows[row].step, 1))
        value += way;
    return value > rule->most ? rule->least : value < rule->least ? rule->most : value;
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    SettingsMenu *menu = (SettingsMenu *)screen;
    MenuKey key = menu_key(event);
    if (key == MENU_NOTHING || menu_move(&menu->selected, row_count(app), key))
        return;
    Setting setting = rows[menu->selected].setting;
    if (key == MENU_BACK) {
        app_close(app);
    } else if (!rows[menu->selected].open) {
        store_set(app->store, setting, next_value(app, menu->selected, key == MENU_LEFT ? -1 : 1));
        if (setting == SETTING_KEY_MODE)
            app->key_option = NO_KEY_OPTION;
    } else if (key != MENU_LEFT) {
        rows[menu->selected].open(app);
    }
}

static void describe(const App *app, int row, char *text, size_t size)
{
    Setting setting = rows[row].setting;
    if (rows[row].open)
        snprintf(text, size, "%s...", rows[row].label);
    else if (setting_word(setting, value_of(app, setting)))
        snprintf(text, size, "%-24s< %s >", rows[row].label,
                 setting_word(setting, value_of(app, setting)));
    else
        snprintf(text, size, "%-24s< %d%s >", rows[row].label, value_of(app, setting),
                 rows[row].unit);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const SettingsMenu *menu = (const SettingsMenu *)screen;
    const int count = row_count(app);
    char texts[COUNT_OF(rows)][64];
    const char *labels[COUNT_OF(rows)];
    for (int row = 0; row < count; row++) {
        describe(app, row, texts[row], sizeof texts[row]);
        labels[row] = texts[row];
    }
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH, count + 1 + NOTE_ROWS, "Settings");
    // In a small window the list scrolls, and the note takes a row more.
    const int note_rows = NOTE_ROWS + (area.width < PANEL_WIDTH);
    Rect note = {area.x + 2, area.y + area.height - note_rows, area.width - 2, note_rows};
    menu_draw(canvas, (Rect){area.x, area.y, area.width, min_int(count, note.y - area.y)}, labels,
              count, menu->selected);
    ui_wrap(canvas, note, UI_DIM, rows[menu->selected].note);
    menu_draw_help(canvas, "[Up Down] select  [Left Right] change  [Esc] back");
}

static const ScreenKind settings_menu_kind = {.input = input, .draw = draw};

void settings_menu_open(App *app)
{
    app_open(app, &settings_menu_kind, sizeof(SettingsMenu));
}
