#include "screens/live/race_picker.h"

#include "generate/generate.h"
#include "host/listings.h"
#include "live/race.h"
#include "screens/generating.h"
#include "screens/live/race_room.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 66, ROWS = 16, SOURCE_WIDTH = 22, SOURCE_SIZE = LISTING_TEXT_SIZE + 8 };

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
    MenuKey key = menu_key(event);
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_CHOOSE)
        choose(picker, app);
    else if ((key == MENU_LEFT || key == MENU_RIGHT) && picker->selected == 0)
        picker->difficulty =
            clamp_int(picker->difficulty + (key == MENU_LEFT ? -1 : 1), 1, GENERATE_MAX_DIFFICULTY);
    else
        paging_move(&picker->selected, row_count(picker), ROWS, event);
}

// Its world, its day or its author.
static void describe_source(const Picker *picker, const App *app, const Listing *listing,
                            char text[SOURCE_SIZE])
{
    const char *source =
        listing->stage_number ? campaign_chapter_of(&app->campaign, listing->stage_number - 1)->name
        : listing->kind == LISTING_DAY ? listing->name
                                       : listings_author(&picker->listings, listing);
    snprintf(text, SOURCE_SIZE, "%s%s", source, listing->kind == LISTING_B_SIDE ? " B-side" : "");
}

static void draw_listing(const Picker *picker, const App *app, Canvas *canvas, Rect row, int at)
{
    const Listing *listing = &picker->listings.catalogue.listings[at - 1];
    bool is_selected = at == picker->selected;
    int source_width = row.width < PANEL_WIDTH ? 0 : SOURCE_WIDTH;
    menu_draw_row(canvas, row, 0, is_selected, "");
    canvas_text(canvas, row.x + 2, row.y, row.width - 3 - source_width,
                is_selected ? UI_SELECTED : UI_TEXT, listing->title);
    char source[SOURCE_SIZE];
    describe_source(picker, app, listing, source);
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
    menu_draw_help(canvas,
                   picker->selected
                       ? "[Enter] race  [Up Down] select  [Esc] back"
                       : "[Enter] race  [Left Right] difficulty  [Up Down] select  [Esc] back");
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    level_free(&((Picker *)screen)->fresh);
    listings_free(&((Picker *)screen)->listings);
}

static const ScreenKind picker_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

static bool can_be_raced(const Listing *listing, const void *nothing)
{
    (void)nothing;
    return listing->kind != LISTING_TOTAL && !listing->is_earlier;
}

void race_picker_open(App *app)
{
    Picker *picker = app_open(app, &picker_kind, sizeof *picker);
    if (!picker)
        return;
    picker->difficulty = GENERATE_USUAL_DIFFICULTY;
    listings_load(app->host, &picker->listings);
    catalogue_keep(&picker->listings.catalogue, can_be_raced, NULL);
}
