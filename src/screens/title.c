#include "screens/title.h"

#include "game/progress.h"
#include "host/host.h"
#include "screens/boards.h"
#include "screens/calendar.h"
#include "screens/endless.h"
#include "screens/help.h"
#include "screens/hosted/level_browser.h"
#include "screens/live/bulletin.h"
#include "screens/live/together.h"
#include "screens/map.h"
#include "screens/menu.h"
#include "screens/my_levels.h"
#include "screens/settings_menu.h"
#include "view/picture.h"
#include "view/ui.h"

enum { MENU_WIDTH = 20, HERO_ROWS = 2 };

static void play(App *app)
{
    map_open(app, &app->campaign, true);
}

static void open_map(App *app)
{
    map_open(app, &app->campaign, false);
}

static void open_daily(App *app)
{
    calendar_open(app, day_today(), day_today, false);
}

static void open_endless(App *app)
{
    endless_open(app, hash_mix((uint64_t)day_today(), (uint64_t)app->now_ms));
}

static void open_boards(App *app)
{
    boards_open(app, 0);
}

static bool is_hosted(const App *app)
{
    return app->host != NULL;
}

static bool has_seat(const App *app)
{
    return app->live != NULL;
}

static bool is_local(const App *app)
{
    return !app->host;
}

typedef struct {
    const char *label;
    void (*choose)(App *app);
    bool (*is_shown)(const App *app); // NULL for always
} Item;

static const Item items[] = {
    {.label = "Play", .choose = play},
    {.label = "Level map", .choose = open_map},
    {.label = "Race and watch", .choose = together_open, .is_shown = has_seat},
    {.label = "Daily", .choose = open_daily},
    {.label = "Endless", .choose = open_endless},
    {.label = "Members' levels", .choose = level_browser_open, .is_shown = is_hosted},
    {.label = "Leaderboards", .choose = open_boards, .is_shown = is_hosted},
    {.label = "My levels", .choose = my_levels_open, .is_shown = is_local},
    {.label = "How to play", .choose = help_open},
    {.label = "Settings", .choose = settings_menu_open},
    {.label = "Quit", .choose = app_quit},
};

typedef struct {
    Screen screen;
    Item items[COUNT_OF(items)];
    int count, selected;
    Bulletin bulletin; // on a host
} Title;

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Title *title = (Title *)screen;
    MenuKey key = menu_key(event);
    // Esc backs out of every other screen, so one too many must not end the game.
    if (menu_is_key(event, 'q'))
        app_quit(app);
    else if (menu_is_key(event, '?'))
        help_open(app);
    else if (key == MENU_CHOOSE)
        title->items[title->selected].choose(app);
    else
        menu_move(&title->selected, title->count, key);
}

// Where the player stands in the story.
static void draw_tagline(const App *app, Canvas *canvas, int y)
{
    const Campaign *campaign = &app->campaign;
    const int next = progress_next(campaign, app->store);
    int added = 0;
    for (int stage = 0; stage < campaign->story_count; stage++)
        added += progress_is_new(campaign, app->store, stage);
    char line[120] = " Tilde is lost in /tmp. Help her hop home to ~ ";
    if (added > 0)
        snprintf(line, sizeof line, " Welcome back! The map has %d new level%s behind you. ", added,
                 plural(added));
    else if (progress_is_cleared(campaign, app->store, next))
        snprintf(line, sizeof line, " Tilde is home. There's no place like ~ ");
    else if (next > 0)
        snprintf(line, sizeof line, " Next stop: %s, in %s ",
                 campaign_summary(campaign, next).title, campaign_chapter_of(campaign, next)->name);
    canvas_centre(canvas, y, added > 0 ? UI_GOOD : UI_TEXT, line);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Title *title = (Title *)screen;
    Bulletin *bulletin = &title->bulletin;
    if (app->host)
        bulletin_update(bulletin, app);
    const int count = title->count, ground = canvas->height - 1 - LANDSCAPE_GROUND_ROWS;
    const char *labels[COUNT_OF(items)];
    for (int i = 0; i < count; i++)
        labels[i] = title->items[i].label;
    if (progress_is_cleared(&app->campaign, app->store, 0))
        labels[0] = "Continue";

    menu_draw_scenery(app, canvas, NULL);
    picture_draw_hero(canvas, canvas->width / 2 - MENU_WIDTH - 4, ground - HERO_ROWS);
    int spare = ground - (LOGO_HEIGHT + 3 + count + 2);
    const char *name = NULL;
    Rect frame = {(canvas->width - MENU_WIDTH - 4) / 2, 0, MENU_WIDTH + 4, count + 2};
    if (spare >= 0 && canvas->width >= LOGO_WIDTH && app->detail != DETAIL_LEAN) {
        int y = spare / 2;
        picture_draw_logo(canvas, (canvas->width - LOGO_WIDTH) / 2, y);
        if (!bulletin->message[0])
            draw_tagline(app, canvas, y + LOGO_HEIGHT + 1);
        frame.y = y + LOGO_HEIGHT + 3;
    } else {
        name = "tildehop";
        frame.y = max_int((canvas->height - frame.height) / 2,
                          bulletin->message[0] ? 1 + BULLETIN_MESSAGE_ROWS : !!app->host);
        frame.height = min_int(frame.height, canvas->height - 1 - frame.y);
    }
    menu_draw(canvas, ui_panel_at(canvas, frame, name), labels, count, title->selected);
    if (app->host)
        bulletin_draw(bulletin, app, canvas, frame);
    menu_draw_help(canvas, "[Up Down] select  [Enter] choose  [?] help  [q] quit");
    if (app->host)
        canvas_print(canvas, 0, 0, UI_KEY, " Playing as %s ",
                     app->host->member.number ? app->host->member.name
                                              : "a guest: nothing is saved");
}

static void resume(Screen *screen, App *app)
{
    (void)app;
    ((Title *)screen)->bulletin.read_due_ms = 0;
}

static const ScreenKind title_kind = {.input = input, .draw = draw, .resume = resume};

bool title_open(App *app)
{
    progress_upgrade(&app->campaign, app->store);
    Title *title = app_open(app, &title_kind, sizeof *title);
    for (int i = 0; title && i < COUNT_OF(items); i++)
        if (!items[i].is_shown || items[i].is_shown(app))
            title->items[title->count++] = items[i];
    return title != NULL;
}
