#include "screens/map.h"

#include "screens/boards.h"
#include "screens/journey.h"
#include "screens/menu.h"
#include "screens/scores.h"
#include "view/hud.h"
#include "view/ui.h"

#include <inttypes.h>

enum { PANEL_WIDTH = 70, LEVEL_ROWS = 5, PANEL_HEIGHT = LEVEL_ROWS + 7, HERO_ROWS = 2 };
enum { BEST_COLUMN = 31, PAR_COLUMN = 41, MEDAL_COLUMN = 49, COINS_COLUMN = 62 };

typedef struct {
    Screen screen;
    int selected; // of the campaign's stages
} Map;

static void change_world(Map *map, const Campaign *campaign, int way)
{
    const Chapter *from = campaign_chapter_of(campaign, map->selected);
    const Chapter *to =
        &campaign->chapters[wrap_int(from - campaign->chapters + way, campaign->chapter_count)];
    map->selected = to->first + min_int(map->selected - from->first, to->count - 1);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Map *map = (Map *)screen;
    MenuKey key = menu_key(event);
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_LEFT || key == MENU_RIGHT)
        change_world(map, &app->campaign, key == MENU_LEFT ? -1 : 1);
    else if (key == MENU_CHOOSE && campaign_is_open(&app->campaign, app->store, map->selected))
        journey_open(app, &map->selected);
    else if (app->host && menu_is_key(event, 'b'))
        boards_open(app, map->selected);
    else
        menu_move(&map->selected, app->campaign.stage_count, key);
}

// The way home, as a row of worlds. If they do not all fit, it begins near the current one.
static void draw_worlds(App *app, Canvas *canvas, Rect area, const Chapter *current)
{
    enum { WORLDS_SHOWN = 6 };
    const Campaign *campaign = &app->campaign;
    int x = area.x + 1, end = area.x + area.width;
    int first = max_int((int)(current - campaign->chapters) - WORLDS_SHOWN + 1, 0);
    for (const Chapter *chapter = campaign->chapters + first;
         chapter < campaign->chapters + campaign->chapter_count; chapter++) {
        bool is_open = campaign_is_open(campaign, app->store, chapter->first);
        char name[24];
        snprintf(name, sizeof name, " %.16s ", chapter->name);
        x = canvas_text(canvas, x, area.y, end - x,
                        chapter == current ? UI_SELECTED
                        : is_open          ? UI_KEY
                                           : UI_DIM,
                        name);
        bool is_last = chapter->first + chapter->count == campaign->story_count;
        const char *road = is_last ? "... ~  " : chapter->story ? "..." : " ";
        x = canvas_text(canvas, x, area.y, end - x, is_last ? UI_GOLD : UI_FRAME, road);
    }
}

static void draw_figures(App *app, Canvas *canvas, Spot at, int stage, bool selected)
{
    const Level *level = stage_level(&app->campaign.stages[stage]);
    if (!level)
        return;
    LevelRecord record = store_record(app->store, level_identity(level));
    MedalLook medal = medal_look(medal_for(level, record.best_ticks));
    Ink plain = selected ? UI_SELECTED : UI_TEXT;
    bool is_cleared = campaign_is_cleared(&app->campaign, app->store, stage);
    canvas_print(canvas, at.x + BEST_COLUMN, at.y, plain, "%s",
                 record.best_ticks ? hud_time(record.best_ticks).text
                 : is_cleared      ? "cleared"
                                   : "-");
    int par = floor_int(level->par_seconds + 0.5);
    if (par > 0)
        canvas_print(canvas, at.x + PAR_COLUMN, at.y, plain, "%d:%02d", par / 60, par % 60);
    canvas_print(canvas, at.x + MEDAL_COLUMN, at.y, selected ? plain : medal.ink, "%-3s %s",
                 medal.badge, medal.name);
    canvas_print(canvas, at.x + COINS_COLUMN, at.y,
                 !selected && record.coins == level->coin_count ? UI_GOLD : plain, "%d/%d",
                 record.coins, level->coin_count);
}

static void draw_level(const Map *map, App *app, Canvas *canvas, Rect row, int stage)
{
    const Chapter *chapter = campaign_chapter_of(&app->campaign, stage);
    bool selected = stage == map->selected,
         is_open = campaign_is_open(&app->campaign, app->store, stage);
    Ink ink = selected ? UI_SELECTED : is_open ? UI_TEXT : UI_DIM;
    menu_draw_row(canvas, row, 0, selected, "");
    int x = canvas_print(canvas, row.x + 2, row.y, ink, "%d  ", stage - chapter->first + 1);
    canvas_text(canvas, x, row.y, row.x + min_int(BEST_COLUMN - 1, row.width) - x, ink,
                stage_title(&app->campaign.stages[stage]));
    if (row.width < PANEL_WIDTH)
        return;
    if (is_open)
        draw_figures(app, canvas, (Spot){row.x, row.y}, stage, selected);
    else
        canvas_print(canvas, row.x + BEST_COLUMN, row.y, ink, "locked");
}

static void draw_table(const Map *map, App *app, Canvas *canvas, Rect area, const Chapter *chapter)
{
    if (area.width >= PANEL_WIDTH)
        canvas_print(canvas, area.x + BEST_COLUMN, area.y + 2, UI_DIM, "%-*s%-*s%-*s%s",
                     PAR_COLUMN - BEST_COLUMN, "best", MEDAL_COLUMN - PAR_COLUMN, "par",
                     COINS_COLUMN - MEDAL_COLUMN, "medal", "coins");
    canvas_text(canvas, area.x + 2, area.y + 2, BEST_COLUMN - 3, UI_TITLE,
                chapter->subtitle ? chapter->subtitle : "");
    int first = menu_first_shown(map->selected - chapter->first, chapter->count, LEVEL_ROWS);
    for (int row = 0; row < min_int(chapter->count, LEVEL_ROWS); row++)
        draw_level(map, app, canvas, (Rect){area.x, area.y + 3 + row, area.width, 1},
                   chapter->first + first + row);
}

static void draw_footer(App *app, Canvas *canvas, Rect area, const Level *level)
{
    if (area.height < PANEL_HEIGHT)
        return;
    Rect caption = {area.x + 2, area.y + LEVEL_ROWS + 4, area.width - 2, 2};
    if (level && level->story)
        ui_wrap(canvas, caption, UI_TEXT, level->story);
    Tally totals = tally_campaign(&app->campaign, app->store);
    char line[160];
    snprintf(line, sizeof line, "%d of %d cleared, %d gold, %" PRId64 " of %" PRId64 " coins",
             totals.cleared, totals.levels, totals.medals[MEDAL_GOLD], totals.coins,
             totals.coin_count);
    canvas_text(canvas, caption.x, caption.y + caption.height, caption.width, UI_DIM, line);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Map *map = (const Map *)screen;
    const Chapter *chapter = campaign_chapter_of(&app->campaign, map->selected);
    const Level *level = stage_level(&app->campaign.stages[map->selected]);
    menu_draw_scenery(app, canvas, level ? level->theme : NULL);
    // Tilde stands as far across the window as the level is along the way.
    picture_draw_hero(
        canvas, 2 + (canvas->width - 8) * map->selected / max_int(app->campaign.stage_count - 1, 1),
        canvas->height - 1 - LANDSCAPE_GROUND_ROWS - HERO_ROWS, true, 0);
    Rect area = ui_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT, "The way home");
    draw_worlds(app, canvas, area, chapter);
    draw_table(map, app, canvas, area, chapter);
    bool is_open = campaign_is_open(&app->campaign, app->store, map->selected);
    draw_footer(app, canvas, area, is_open ? level : NULL);
    char help[120];
    snprintf(help, sizeof help, "%s%s  [Esc] back",
             is_open ? "[Up Down] level  [Left Right] world  [Enter] play"
                     : "Locked: clear the level before it  [Arrows] move",
             app->host ? "  [b] leaderboard" : "");
    menu_draw_help(canvas, help);
}

static const ScreenKind map_kind = {.input = input, .draw = draw};

void map_open(App *app, bool plays_at_once)
{
    Map *map = app_open(app, &map_kind, sizeof *map);
    if (!map)
        return;
    map->selected = campaign_next(&app->campaign, app->store);
    if (plays_at_once)
        journey_open(app, &map->selected);
}
