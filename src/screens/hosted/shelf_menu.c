#include "screens/hosted/shelf_menu.h"

#include "format/level_text.h"
#include "generate/generate.h"
#include "host/listings.h"
#include "host/publish.h"
#include "host/shelf.h"
#include "screens/editor/editor.h"
#include "screens/generating.h"
#include "screens/hosted/publishing.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "screens/single.h"
#include "view/ui.h"

#include <stdlib.h>

enum { PANEL_WIDTH = 60, ROWS = 12, FOOTER_ROWS = 3, STATE_WIDTH = 14 };

typedef struct {
    int slot; // 0 for the row that makes a new level
    char title[LISTING_TEXT_SIZE];
    const char *state;
} ShelfRow;

typedef struct {
    Screen screen;
    ShelfRow rows[SHELF_SLOTS + 1];
    int count, selected;
    bool asks_to_delete;
    Reply message;   // until the next key
    Stage stage;     // while one is played
    Level generated; // until it is on the shelf

    // While a level is edited.
    Editor *editor;
    int edited_slot;
    char path[PATH_SIZE], recovery_folder[PATH_SIZE];
} ShelfMenu;

static const char *state_of(const App *app, const Catalogue *catalogue, const Level *level)
{
    uint64_t identity = level_identity(level);
    const Listing *listing = catalogue_with_identity(catalogue, identity);
    if (listing && !listing->is_earlier && listing->author == app->host->member.number)
        return "published";
    return store_record(app->store, identity).best_ticks ? "won by you" : "draft";
}

// Always call level_free.
static bool load_level(const App *app, int slot, Level *level)
{
    char path[PATH_SIZE];
    Faults faults = {0};
    return level_load(shelf_path(app->host, slot, path), (Text){0}, level, &faults);
}

static void list_rows(ShelfMenu *menu, const App *app)
{
    Listings listings;
    listings_load(app->host, &listings);
    menu->count = 0;
    for (int slot = 1; slot <= SHELF_SLOTS; slot++) {
        if (!shelf_holds(app->host, slot))
            continue;
        Level level;
        bool sound = load_level(app, slot, &level);
        ShelfRow *row = &menu->rows[menu->count++];
        *row =
            (ShelfRow){.slot = slot,
                       .state = sound ? state_of(app, &listings.catalogue, &level) : "has faults"};
        snprintf(row->title, sizeof row->title, "%s", level.title ? level.title : "(no title)");
        level_free(&level);
    }
    menu->rows[menu->count++] = (ShelfRow){.title = "New level...", .state = ""};
    menu->selected = min_int(menu->selected, menu->count - 1);
    listings_free(&listings);
}

// Of whatever was open above it.
static void free_opened(Screen *screen, App *app)
{
    (void)app;
    ShelfMenu *menu = (ShelfMenu *)screen;
    if (menu->editor)
        editor_free(menu->editor);
    free(menu->editor);
    menu->editor = NULL;
    level_free(&menu->generated);
    stage_replace(&menu->stage, (Level){0});
}

static void edit(ShelfMenu *menu, App *app, int slot)
{
    slot = slot ? slot : shelf_free_slot(app->host, &menu->message);
    menu->editor = slot ? malloc(sizeof *menu->editor) : NULL;
    if (!menu->editor)
        return;
    menu->edited_slot = slot;
    SourceOptions source = {.path = shelf_path(app->host, slot, menu->path),
                            .name = "your shelf",
                            .recovery_folder =
                                shelf_recovery_folder(app->host, menu->recovery_folder),
                            .max_bytes = PUBLISH_MAX_KIBIBYTES << 10,
                            .budget_steps = PUBLISH_BUDGET_STEPS};
    if (editor_load(menu->editor, source) && editor_open(app, menu->editor))
        return;
    reply_no(&menu->message, "It cannot be opened: %s",
             menu->editor->document.faults.list[0].message);
    free_opened(&menu->screen, app);
}

static void play(ShelfMenu *menu, App *app, int slot)
{
    if (load_level(app, slot, &menu->stage.level)) {
        single_open(
            app, (SingleOptions){.stage = &menu->stage, .leave = "My shelf", .is_private = true});
        return;
    }
    free_opened(&menu->screen, app);
    reply_no(&menu->message, "It cannot be played until its faults are mended.");
}

static void generate(ShelfMenu *menu, App *app)
{
    char seed[32];
    snprintf(seed, sizeof seed, "shelf-%lld", (long long)app->now_ms);
    if (shelf_free_slot(app->host, &menu->message))
        generating_open(app, seed, GENERATE_USUAL_DIFFICULTY, "Compiling a level...",
                        &menu->generated);
}

static void resume(Screen *screen, App *app)
{
    ShelfMenu *menu = (ShelfMenu *)screen;
    int added = menu->generated.tiles ? shelf_add(app->host, &menu->generated, &menu->message) : 0;
    list_rows(menu, app);
    for (int i = 0; menu->editor && i < menu->count; i++)
        if (menu->rows[i].slot == menu->edited_slot)
            menu->selected = i;
    free_opened(screen, app);
    if (added)
        edit(menu, app, added);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    ShelfMenu *menu = (ShelfMenu *)screen;
    MenuKey key = menu_key(event);
    const int slot = menu->rows[menu->selected].slot;
    if (event->kind != INPUT_KEY)
        return;
    menu->message = (Reply){0};
    if (menu->asks_to_delete) {
        menu->asks_to_delete = false;
        if (menu_is_key(event, 'y'))
            shelf_remove(app->host, slot);
        list_rows(menu, app);
    } else if (key == MENU_BACK) {
        app_close(app);
    } else if (key == MENU_CHOOSE) {
        edit(menu, app, slot);
    } else if (!slot && menu_is_key(event, 'g')) {
        generate(menu, app);
    } else if (slot && menu_is_key(event, 't')) {
        play(menu, app, slot);
    } else if (slot && menu_is_key(event, 'p')) {
        publishing_open(app, slot);
    } else if (slot && menu_is_key(event, 'x')) {
        menu->asks_to_delete =
            reply_yes(&menu->message, "Delete it from your shelf? What is published stays.");
    } else {
        paging_move(&menu->selected, menu->count, ROWS, event);
    }
}

static const char *help_of(const ShelfMenu *menu, Rect area)
{
    const bool is_narrow = area.width < PANEL_WIDTH;
    if (menu->asks_to_delete)
        return "[y] delete it  [Other keys] keep it";
    if (menu->rows[menu->selected].slot)
        return is_narrow ? "[Enter] edit  [t] try  [p] publish  [x] delete  [Esc] back"
                         : "[Enter] edit  [t] try to win it  [p] publish  [x] delete  [Esc] back";
    return is_narrow ? "[Enter] edit  [g] generate  [Esc] back"
                     : "[Enter] open the editor  [g] start from a generated level  [Esc] back";
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const ShelfMenu *menu = (const ShelfMenu *)screen;
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH, ROWS + FOOTER_ROWS, "My shelf");
    int rows = min_int(area.height - FOOTER_ROWS, menu->count);
    int first = menu_first_shown(menu->selected, menu->count, rows);
    menu_draw_more(canvas, (Rect){area.x, area.y, area.width, rows}, first, menu->count);
    for (int i = 0; i < rows; i++) {
        const ShelfRow *row = &menu->rows[first + i];
        bool is_selected = first + i == menu->selected;
        int state_x = area.x + area.width - STATE_WIDTH;
        menu_draw_row(canvas, area, i, is_selected, "");
        canvas_text(canvas, area.x + 2, area.y + i, state_x - area.x - 3,
                    is_selected ? UI_SELECTED : UI_TEXT, row->title);
        canvas_text(canvas, state_x, area.y + i, STATE_WIDTH, is_selected ? UI_SELECTED : UI_DIM,
                    row->state);
    }
    Rect footer = {area.x + 2, area.y + area.height - 2, area.width - 4, 2};
    if (menu->message.text[0])
        menu_draw_cut(canvas, footer, UI_KEY, menu->message.text);
    else
        ui_wrap(canvas, footer, UI_DIM, "Only you can play these, until you publish them.");
    menu_draw_help(canvas, help_of(menu, area));
}

static const ScreenKind shelf_menu_kind = {
    .input = input, .draw = draw, .resume = resume, .close = free_opened};

void shelf_menu_open(App *app)
{
    ShelfMenu *menu = app_open(app, &shelf_menu_kind, sizeof *menu);
    if (menu)
        list_rows(menu, app);
}
