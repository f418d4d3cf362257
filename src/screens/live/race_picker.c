#include "screens/live/race_picker.h"

#include "generate/generate.h"
#include "host/listings.h"
#include "live/race.h"
#include "screens/generating.h"
#include "screens/live/race_room.h"
#include "screens/menu.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 66, ROWS = 16, SOURCE_WIDTH = 22 };

typedef struct {
    Screen screen;
    Listings listings; // only those that can be raced
    int selected;      // 0 for a fresh level, and then the listings
    int difficulty;
    Level fresh; // while it is generated
} Picker;

static int row_count(const Picker *picker)
{
    return 1 + picker->listings.catalogue.count;
}

static void choose(Picker *picker, App *app)
{
    if (picker->selected == 0) {
        char seed[16];
        snprintf(seed, sizeof seed, "%08x", (unsigned)(race_new_id(app->live, app->now_ms) >> 32));
        generating_open(app, seed, picker->difficulty, "Making a level that nobody has seen...",
                        &picker->fresh);
        return;
    }
    uint64_t identity = picker->listings.catalogue.listings[picker->selected - 1].identity;
    app_close(app);
    race_room_open(app, identity);
}

static void resume(Screen *screen, App *app)
{
    Picker *picker = (Picker *)screen;
    Level level = picker->fresh;
    if (!level.tiles)
        return;
    picker->fresh = (Level){0};
    app_close(app);
    race_room_open_fresh(app, &level);
    level_free(&level);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Picker *picker = (Picker *)screen;
    int count = row_count(picker);
    MenuKey key = menu_key(event);
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_CHOOSE)
        choose(picker, app);
    else if ((key == MENU_LEFT || key == MENU_RIGHT) && picker->selected == 0)
        picker->difficulty =
            clamp_int(picker->difficulty + (key == MENU_LEFT ? -1 : 1), 1, GENERATE_MAX_DIFFICULTY);
    else if (menu_is_key(event, K_PAGE_UP) || menu_is_key(event, K_PAGE_DOWN))
        picker->selected =
            clamp_int(picker->selected + (event->key == K_PAGE_UP ? -ROWS : ROWS), 0, count - 1);
    else
        menu_move(&picker->selected, count, key);
}

static void draw_listing(const Picker *picker, App *app, Canvas *canvas, Rect row, int at)
{
    static const char *const sources[LISTING_KIND_COUNT] = {[LISTING_CAMPAIGN] = "campaign",
                                                            [LISTING_B_SIDE] = "B-side",
                                                            [LISTING_EXTRA] = "this host",
                                                            [LISTING_DAY] = "daily"};
    const Listing *listing = &picker->listings.catalogue.listings[at - 1];
    bool is_selected = at == picker->selected;
    int source_width = row.width < PANEL_WIDTH ? 0 : SOURCE_WIDTH;
    menu_draw_row(canvas, row, 0, is_selected, "");
    canvas_text(canvas, row.x + 2, row.y, row.width - 3 - source_width,
                is_selected ? UI_SELECTED : UI_TEXT, listing->title);
    const int stage = listings_stage(&picker->listings, listing, &app->campaign);
    const char *source = listing->kind == LISTING_MEMBER
                             ? listings_author(&picker->listings, listing)
                         : stage >= 0 && !app->campaign.stages[stage].is_b_side
                             ? campaign_chapter_of(&app->campaign, stage)->name
                             : sources[listing->kind];
    canvas_text(canvas, row.x + row.width - source_width, row.y, source_width,
                is_selected ? UI_SELECTED : UI_DIM, source);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Picker *picker = (const Picker *)screen;
    int count = row_count(picker);
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH, ROWS, "Race on which level?");
    int rows = min_int(area.height, count), first = menu_first_shown(picker->selected, count, rows);
    char fresh[48];
    snprintf(fresh, sizeof fresh, "A fresh level, difficulty < %d >", picker->difficulty);
    for (int row = 0; row < rows; row++) {
        if (first + row == 0)
            menu_draw_row(canvas, area, 0, picker->selected == 0, fresh);
        else
            draw_listing(picker, app, canvas, (Rect){area.x, area.y + row, area.width, 1},
                         first + row);
    }
    menu_draw_more(canvas, area, first, count);
    menu_draw_help(
        canvas,
        picker->selected
            ? "[Up Down] select  [Enter] open the race  [Esc] back"
            : "[Up Down] select  [Enter] open the race  [Left Right] difficulty  [Esc] back");
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    level_free(&((Picker *)screen)->fresh);
    listings_free(&((Picker *)screen)->listings);
}

static const ScreenKind picker_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

void race_picker_open(App *app)
{
    Picker *picker = app_open(app, &picker_kind, sizeof *picker);
    if (!picker)
        return;
    picker->difficulty = GENERATE_USUAL_DIFFICULTY;
    Catalogue *catalogue = &picker->listings.catalogue;
    listings_load(app->host, &picker->listings);
    int kept = 0;
    for (int i = 0; i < catalogue->count; i++)
        if (catalogue->listings[i].kind != LISTING_TOTAL && !catalogue->listings[i].is_earlier)
            catalogue->listings[kept++] = catalogue->listings[i];
    catalogue->count = kept;
}
