#include "screens/hosted/level_browser.h"

#include "host/kept_level.h"
#include "host/likes.h"
#include "host/member_levels.h"
#include "host/published.h"
#include "host/shelf.h"
#include "screens/boards.h"
#include "screens/hosted/shelf_menu.h"
#include "screens/live/race_room.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "screens/single.h"
#include "view/hud.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 72, ROWS = 12, HEADING_ROWS = 3, FOOTER_ROWS = 3 };
enum { AUTHOR_WIDTH = 13, FIGURES_WIDTH = 25, NARROW_FIGURES_WIDTH = 17 };

typedef struct {
    Screen screen;
    MemberLevels levels;
    LevelOrder order;
    int selected;
    bool asks_to_withdraw;
    bool is_on_shelf; // where the list itself may change
    Reply message;    // until the next key
    Stage stage;      // the last that was played or copied
} Browser;

static const MemberLevel *selection(const Browser *browser)
{
    return browser->levels.count > 0 ? &browser->levels.levels[browser->selected] : NULL;
}

// The selection stays on its level, wherever that now stands.
static void reload(Browser *browser, App *app)
{
    Listing selected = selection(browser) ? selection(browser)->listing : (Listing){0};
    member_levels_free(&browser->levels);
    if (!member_levels_load(app->host, &browser->levels))
        reply_out_of_order(&browser->message);
    member_levels_sort(&browser->levels, browser->order);
    browser->selected = max_int(min_int(browser->selected, browser->levels.count - 1), 0);
    for (int i = 0; i < browser->levels.count; i++)
        if (listing_is_same_level(&browser->levels.levels[i].listing, &selected))
            browser->selected = i;
}

// Only the selected level is read again, unless it has gone: then false.
static bool refresh(Browser *browser, App *app)
{
    if (selection(browser) &&
        member_level_refresh(app->host, &browser->levels.levels[browser->selected]))
        return true;
    reload(browser, app);
    return false;
}

static void resume(Screen *screen, App *app)
{
    Browser *browser = (Browser *)screen;
    if (browser->is_on_shelf)
        reload(browser, app);
    else
        refresh(browser, app);
    browser->is_on_shelf = false;
}

static void change_order(Browser *browser, int step)
{
    browser->order = (LevelOrder)wrap_int((int)browser->order + step, LEVEL_ORDER_COUNT);
    member_levels_sort(&browser->levels, browser->order);
    browser->selected = 0;
}

// It may have been withdrawn or replaced since the list was read.
static bool is_still_listed(Browser *browser, App *app)
{
    return refresh(browser, app) || reply_no(&browser->message, "That level is no longer here.");
}

static bool load_level(Browser *browser, App *app)
{
    if (!is_still_listed(browser, app))
        return false;
    Level level;
    bool loaded = kept_level_load(app->host->folder, selection(browser)->listing.identity, &level);
    stage_replace(&browser->stage, level);
    return loaded || reply_out_of_order(&browser->message);
}

static void act(Browser *browser, App *app, const InputEvent *event)
{
    const MemberLevel *chosen = selection(browser);
    if (menu_key(event) == MENU_CHOOSE) {
        if (load_level(browser, app))
            single_open(app, (SingleOptions){.stage = &browser->stage, .leave = "Members' levels"});
    } else if (menu_is_key(event, 'c')) {
        if (load_level(browser, app) &&
            shelf_add(app->host, &browser->stage.level, &browser->message))
            reply_yes(&browser->message, "A copy is on your shelf: press m.");
    } else if (menu_is_key(event, 'b')) {
        if (is_still_listed(browser, app))
            boards_open_level(app, chosen->listing.identity);
    } else if (menu_is_key(event, 'r') && app->live) {
        if (is_still_listed(browser, app))
            race_room_open(app, chosen->listing.identity);
    } else if (menu_is_key(event, 'f')) {
        likes_set(app->host, &chosen->listing, !chosen->is_liked, &browser->message);
        refresh(browser, app);
    } else if (menu_is_key(event, 'x') && chosen->listing.author == app->host->member.number) {
        browser->asks_to_withdraw =
            reply_yes(&browser->message, "Withdraw it, and lose its likes?");
    }
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Browser *browser = (Browser *)screen;
    MenuKey key = menu_key(event);
    if (event->kind != INPUT_KEY)
        return;
    browser->message = (Reply){0};
    if (browser->asks_to_withdraw) {
        browser->asks_to_withdraw = false;
        if (menu_is_key(event, 'y'))
            published_withdraw(app->host, text_of(selection(browser)->listing.name),
                               &browser->message);
        refresh(browser, app);
    } else if (key == MENU_BACK) {
        app_close(app);
    } else if (key == MENU_LEFT || key == MENU_RIGHT) {
        change_order(browser, key == MENU_LEFT ? -1 : 1);
    } else if (menu_is_key(event, 'm') && !app->host->member.number) {
        reply_no(&browser->message, "Guests have no shelf. Come back with an SSH key and a name.");
    } else if (menu_is_key(event, 'm')) {
        browser->is_on_shelf = true;
        shelf_menu_open(app);
    } else if (selection(browser) &&
               !paging_move(&browser->selected, browser->levels.count, ROWS, event)) {
        act(browser, app, event);
    }
}

static void draw_orders(const Browser *browser, Canvas *canvas, Rect area)
{
    static const char *const labels[LEVEL_ORDER_COUNT] = {"New", "Liked", "Difficulty"};
    int x = area.x + 1;
    for (LevelOrder order = 0; order < LEVEL_ORDER_COUNT; order++)
        x = 1 + canvas_print(canvas, x, area.y, order == browser->order ? UI_SELECTED : UI_DIM,
                             " %s ", labels[order]);
}

static bool is_narrow(Rect row)
{
    return row.width < PANEL_WIDTH - AUTHOR_WIDTH;
}

// A narrow window loses the author, and the room between the figures.
static void draw_row(Canvas *canvas, Rect row, Ink ink, const char *const cells[5])
{
    int figures_x = row.x + row.width - (is_narrow(row) ? NARROW_FIGURES_WIDTH : FIGURES_WIDTH);
    int author_x = figures_x - (is_narrow(row) ? 0 : AUTHOR_WIDTH);
    canvas_text(canvas, row.x + 2, row.y, author_x - row.x - 3, ink, cells[0]);
    canvas_text(canvas, author_x, row.y, figures_x - author_x - 1, ink, cells[1]);
    if (is_narrow(row))
        canvas_print(canvas, figures_x, row.y, ink, "%4.4s %6s %5s", cells[2], cells[3], cells[4]);
    else
        canvas_print(canvas, figures_x, row.y, ink, "%10s %6s %6s", cells[2], cells[3], cells[4]);
}

static void draw_level(const Browser *browser, const App *app, Canvas *canvas, Rect row, int index)
{
    const MemberLevel *level = &browser->levels.levels[index];
    bool is_selected = index == browser->selected;
    bool is_cleared = store_record(app->store, level->listing.identity).cleared;
    char clears[16], likes[16];
    snprintf(clears, sizeof clears, "%s%d", is_cleared ? "*" : "", level->clears);
    snprintf(likes, sizeof likes, "%s%d", level->is_liked ? "*" : "", level->likes);
    DifficultyText difficulty = difficulty_text(level->listing.difficulty_tenths);
    menu_draw_row(canvas, row, 0, is_selected, "");
    draw_row(canvas, row,
             is_selected  ? UI_SELECTED
             : is_cleared ? UI_GOOD
                          : UI_TEXT,
             (const char *[]){level->listing.title, level->author, difficulty.text, clears, likes});
}

static void draw_footer(const Browser *browser, const App *app, Canvas *canvas, Rect area)
{
    const MemberLevel *level = selection(browser);
    if (browser->message.text[0] || !level) {
        ui_wrap(canvas, area, UI_KEY, browser->message.text);
        return;
    }
    int own_ticks = store_record(app->store, level->listing.identity).best_ticks;
    char times[100], help[100];
    snprintf(times, sizeof times, "Record %s   Yours %s%s",
             level->record_ticks ? hud_time(level->record_ticks).text : "-",
             own_ticks ? hud_time(own_ticks).text : "-",
             is_narrow(area) ? "" : "   * cleared or liked by you");
    canvas_text(canvas, area.x, area.y, area.width, UI_TEXT, times);
    snprintf(help, sizeof help, "%s%s",
             is_narrow(area) ? "[b] best  [r] race  [c] copy"
                             : "[b] leaderboard  [r] live race  [c] copy to my shelf",
             level->listing.author == app->host->member.number ? "  [x] withdraw" : "");
    ui_key_help(canvas, area.x, area.y + 1, area.width, help);
}

static const char *help_of(const Browser *browser, Rect area)
{
    if (browser->asks_to_withdraw)
        return "[y] withdraw it  [Other keys] keep it";
    return is_narrow(area)
               ? "[Enter] play  [f] like  [m] my shelf  [Esc] back"
               : "[Enter] play  [Left Right] order  [f] like  [m] my shelf and editor  [Esc] back";
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Browser *browser = (const Browser *)screen;
    const int count = browser->levels.count;
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH, HEADING_ROWS + ROWS + FOOTER_ROWS, "Members' levels");
    draw_orders(browser, canvas, area);
    int rows = min_int(area.height - HEADING_ROWS - FOOTER_ROWS, count),
        top = area.y + HEADING_ROWS;
    int first = menu_first_shown(browser->selected, count, rows);
    if (count > 0)
        draw_row(canvas, (Rect){area.x, top - 1, area.width, 1}, UI_DIM,
                 (const char *[]){"level", "by", "difficulty", "clears", "likes"});
    else
        ui_wrap(canvas, (Rect){area.x + 2, top, area.width - 4, 3}, UI_TEXT,
                "Nobody has published a level yet. Press m to make the first!");
    menu_draw_more(canvas, (Rect){area.x, top, area.width, rows}, first, count);
    for (int row = 0; row < rows; row++)
        draw_level(browser, app, canvas, (Rect){area.x, top + row, area.width, 1}, first + row);
    draw_footer(browser, app, canvas,
                (Rect){area.x + 2, area.y + area.height - 2, area.width - 2, 2});
    menu_draw_help(canvas, help_of(browser, area));
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    member_levels_free(&((Browser *)screen)->levels);
    stage_free(&((Browser *)screen)->stage);
}

static const ScreenKind browser_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

void level_browser_open(App *app)
{
    Browser *browser = app_open(app, &browser_kind, sizeof *browser);
    if (browser)
        reload(browser, app);
}
