#include "screens/keys_menu.h"

#include "screens/menu.h"
#include "screens/preferences.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 52, RESET_ROW = ACTION_COUNT, ROW_COUNT };

typedef struct {
    Screen screen;
    int selected;
    bool is_listening; // for the key to bind
} KeysMenu;

static void take_key(KeysMenu *menu, App *app, const InputEvent *event)
{
    if (!menu_is_key(event, event->key))
        return;
    Bindings bindings = app->bindings;
    if (event->key == K_ESCAPE || bindings_add(&bindings, (Action)menu->selected, event->key))
        menu->is_listening = false;
    preferences_set_keys(app, &bindings);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    KeysMenu *menu = (KeysMenu *)screen;
    MenuKey key = menu_key(event);
    Bindings bindings = app->bindings;
    if (menu->is_listening) {
        take_key(menu, app, event);
    } else if (key == MENU_BACK) {
        app_close(app);
    } else if (menu->selected == RESET_ROW && key == MENU_CHOOSE) {
        bindings = bindings_default();
        preferences_set_keys(app, &bindings);
    } else if (menu->selected != RESET_ROW &&
               (menu_is_key(event, K_BACKSPACE) || menu_is_key(event, K_DELETE))) {
        Action action = (Action)menu->selected;
        bindings_remove(&bindings, action,
                        bindings.keys[action][bindings_count(&bindings, action) - 1]);
        preferences_set_keys(app, &bindings);
    } else if (!menu_move(&menu->selected, ROW_COUNT, key)) {
        menu->is_listening = key == MENU_CHOOSE;
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const KeysMenu *menu = (const KeysMenu *)screen;
    char texts[ACTION_COUNT][96];
    const char *labels[ROW_COUNT] = {[RESET_ROW] = "Back to the usual keys"};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool is_asked = menu->is_listening && menu->selected == (int)action;
        snprintf(texts[action], sizeof texts[action], "%-22s%s", action_table[action].help,
                 is_asked ? "press a key..." : preferences_keys(app, action).text);
        labels[action] = texts[action];
    }
    menu_draw_scenery(app, canvas, NULL);
    menu_draw(canvas, ui_panel(canvas, PANEL_WIDTH, ROW_COUNT, "Keys"), labels, ROW_COUNT,
              menu->selected);
    menu_draw_help(canvas, menu->is_listening
                               ? "[Esc] cancel"
                               : "[Enter] add a key  [Backspace] remove the last  [Esc] back");
}

static const ScreenKind keys_menu_kind = {.input = input, .draw = draw};

void keys_menu_open(App *app)
{
    app_open(app, &keys_menu_kind, sizeof(KeysMenu));
}
