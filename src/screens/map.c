#include "screens/map.h"

#include "format/print.h"
#include "screens/boards.h"
#include "screens/full_run.h"
#include "screens/journey.h"
#include "screens/map_view.h"
#include "screens/menu.h"
#include "screens/watch.h"
#include "view/ui.h"

enum { HOP_TICKS = 14, MAX_CARD_WIDTH = 100, LEAST_ROWS_FOR_CARD = 18 };

typedef struct {
    Screen screen;
    MapView view;
    bool shows_table;

    // While a best run on an earlier layout is watched.
    Replay earlier_run;
    Level earlier_level;
} Map;

static void hop_from(Map *map, const App *app, int stage)
{
    map->screen.ticking =
        stage != map->view.selected && !map->shows_table && app->detail != DETAIL_LEAN;
    map->view.from = stage;
    map->view.along = map->screen.ticking ? 0 : 1;
}

static void tick(Screen *screen, App *app)
{
    (void)app;
    MapView *view = &((Map *)screen)->view;
    view->along += 1.0 / HOP_TICKS;
    screen->ticking = view->along < 1;
}

// Tilde enters a world at its near end.
static int in_next_world(const Campaign *campaign, int stage, int way)
{
    const Chapter *chapter = campaign_chapter_of(campaign, stage);
    stage = wrap_int(way > 0 ? chapter->first + chapter->count : chapter->first - 1,
                     campaign->stage_count);
    while (campaign->stages[stage].is_b_side)
        stage--;
    return stage;
}

static void move(Map *map, const App *app, MenuKey key)
{
    MapView *view = &map->view;
    const int before = view->selected, way = key == MENU_LEFT || key == MENU_UP ? -1 : 1;
    // The path runs across the window, and the table down it.
    bool changes_level = (key == MENU_UP || key == MENU_DOWN) == map->shows_table;
    if (changes_level || view->campaign->chapter_count == 1)
        view->selected = wrap_int(before + way, view->campaign->stage_count);
    else
        view->selected = in_next_world(view->campaign, before, way);
    view->facing = way;
    hop_from(map, app, before);
}

static void forget_earlier(Screen *screen, App *app)
{
    (void)app;
    replay_free(&((Map *)screen)->earlier_run);
    level_free(&((Map *)screen)->earlier_level);
}

static bool has_earlier_time(const Map *map, const App *app)
{
    return progress_record(map->view.campaign, app->store, map->view.selected).earlier_ticks > 0;
}

static void watch_earlier(Map *map, App *app)
{
    uint64_t identity = map->view.campaign->stages[map->view.selected].earlier->identity;
    forget_earlier(&map->screen, app);
    if (store_best_run_and_level(app->store, identity, &map->earlier_run, &map->earlier_level))
        watch_open(app, &map->earlier_level, &map->earlier_run, NULL, "earlier layout");
    else
        notice_show(&app->notice, app->now_ms, "That run was not kept.");
}

static bool has_boards(const Map *map, const App *app)
{
    return app->host && map->view.campaign == &app->campaign;
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Map *map = (Map *)screen;
    MapView *view = &map->view;
    MenuKey key = menu_key(event);
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_CHOOSE && progress_is_open(view->campaign, app->store, view->selected))
        journey_open(app, view->campaign, &view->selected);
    else if (key != MENU_CHOOSE && key != MENU_NOTHING)
        move(map, app, key);
    else if (menu_is_key(event, 't') || menu_is_key(event, K_TAB))
        map->shows_table = !map->shows_table;
    else if (menu_is_key(event, 'f') &&
             full_run_is_open(view->campaign, app->store, view->selected))
        full_run_open(app, view->campaign, view->selected);
    else if (menu_is_key(event, 'e') && has_earlier_time(map, app))
        watch_earlier(map, app);
    else if (menu_is_key(event, 'b') && has_boards(map, app))
        boards_open(app, view->selected);
}

static void resume(Screen *screen, App *app)
{
    Map *map = (Map *)screen;
    hop_from(map, app, map->view.selected);
}

static void draw_help(const Map *map, const App *app, Canvas *canvas)
{
    const MapView *view = &map->view;
    char help[200] = "[Arrows] move  ";
    if (progress_is_open(view->campaign, app->store, view->selected))
        print_more(help, sizeof help, "[Enter] play  ");
    print_more(help, sizeof help, "[t] %s  ", map->shows_table ? "map" : "times");
    if (full_run_is_open(view->campaign, app->store, view->selected))
        print_more(help, sizeof help, "[f] full run  ");
    print_more(help, sizeof help, "%s[Esc] back", has_boards(map, app) ? "[b] leaderboard  " : "");
    menu_draw_help(canvas, help);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Map *map = (const Map *)screen;
    int card_rows = canvas->height >= LEAST_ROWS_FOR_CARD ? MAP_CARD_ROWS : MAP_SMALL_CARD_ROWS;
    int card_width = min_int(canvas->width, MAX_CARD_WIDTH);
    Rect scene = {0, 1, canvas->width, canvas->height - 2 - card_rows};
    ui_clear(canvas);
    if (map->shows_table)
        map_draw_table(&map->view, app, canvas, scene);
    else
        map_draw_path(&map->view, app, canvas, scene);
    map_draw_worlds(&map->view, app, canvas);
    map_draw_card(
        &map->view, app, canvas,
        (Rect){(canvas->width - card_width) / 2, scene.y + scene.height, card_width, card_rows});
    draw_help(map, app, canvas);
}

static const ScreenKind map_kind = {
    .input = input, .tick = tick, .draw = draw, .resume = resume, .close = forget_earlier};

bool map_open(App *app, Campaign *campaign, bool plays_at_once)
{
    Map *map = app_open(app, &map_kind, sizeof *map);
    if (!map)
        return false;
    map->view = (MapView){
        .campaign = campaign, .facing = 1, .selected = progress_next(campaign, app->store)};
    hop_from(map, app, map->view.selected);
    if (plays_at_once)
        journey_open(app, campaign, &map->view.selected);
    return true;
}
