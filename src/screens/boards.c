#include "screens/boards.h"

#include "format/print.h"
#include "host/listings.h"
#include "host/ranking.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "screens/single.h"
#include "screens/watch.h"
#include "view/hud.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 62, ROWS = 12, HEADING_ROWS = 3, FOOTER_ROWS = 2 };
enum { PLACE_AND_TIME_WIDTH = 17 };

typedef struct {
    Screen screen;
    Listings listings;
    int page; // one of those
    Board board;
    int selected;
    int followed;         // the player to select on other pages, or 0 for the leader
    bool follows_earlier; // and to the earlier layouts, which an earlier total was made on
    Standing footer;

    // While a run is watched or raced.
    Replay run;
    Stage run_stage;
    BoardEntry rival;
} Boards;

// Always call board_free.
static Standing load_board(const Host *host, const Roster *roster, uint64_t identity, Board *board)
{
    if (!ranking_load_board(host, roster, identity, board))
        return (Standing){"This board cannot be read."};
    if (!host->member.number)
        return (Standing){"Guests' runs are not entered."};
    int place = board_place(board, host->member.number);
    if (place < 0)
        return (Standing){"You have no time here yet."};
    Standing standing;
    if (place == 0)
        snprintf(standing.text, sizeof standing.text, "You hold the record on this host!");
    else
        snprintf(standing.text, sizeof standing.text, "You are number %d of %d, %s behind.",
                 place + 1, board->count,
                 hud_time(board->entries[place].ticks - board->entries[0].ticks).text);
    return standing;
}

Standing boards_standing(const App *app, const Level *level)
{
    Roster roster;
    Board board;
    host_load_roster(app->host, &roster);
    Standing standing = load_board(app->host, &roster, level_identity(level), &board);
    board_free(&board);
    roster_free(&roster);
    return standing;
}

static const Listing *listing_at(const Boards *boards, int page)
{
    return &boards->listings.catalogue.listings[page];
}

// The next page, round the ends, of a version of the same level.
static int next_version(const Boards *boards, int page)
{
    int next = page;
    do
        next = wrap_int(next + 1, boards->listings.catalogue.count);
    while (!listing_is_same_level(listing_at(boards, next), listing_at(boards, page)));
    return next;
}

static int newest_version(const Boards *boards, int page)
{
    int newest = 0;
    while (!listing_is_same_level(listing_at(boards, newest), listing_at(boards, page)))
        newest++;
    return newest;
}

// The map's levels, the days' and the members' are paged through apart.
static ListingKind group_of(const Boards *boards, int page)
{
    ListingKind kind = listing_at(boards, page)->kind;
    return listing_is_installed(kind) ? LISTING_TOTAL : kind;
}

static int next_level(const Boards *boards, int step)
{
    int page = newest_version(boards, boards->page);
    do
        page = wrap_int(page + step, boards->listings.catalogue.count);
    while (group_of(boards, page) != group_of(boards, boards->page) ||
           page != newest_version(boards, page));
    return page;
}

// The first page of the next group that has any.
static int next_group(const Boards *boards)
{
    for (ListingKind group = group_of(boards, boards->page) + 1; group < LISTING_KIND_COUNT;
         group++)
        for (int page = 0; page < boards->listings.catalogue.count; page++)
            if (group_of(boards, page) == group)
                return page;
    return 0;
}

static void turn_to(Boards *boards, const App *app, int page)
{
    boards->page = page;
    board_free(&boards->board);
    boards->footer = load_board(app->host, &boards->listings.roster,
                                listing_at(boards, page)->identity, &boards->board);
    boards->selected = max_int(board_place(&boards->board, boards->followed), 0);
}

static void turn_to_next_level(Boards *boards, const App *app, int step)
{
    int newest = next_level(boards, step), page = next_version(boards, newest);
    while (page != newest &&
           !(boards->follows_earlier &&
             board_peek_ticks(app->host->folder, listing_at(boards, page)->identity,
                              boards->followed)))
        page = next_version(boards, page);
    turn_to(boards, app, page);
}

static void select_place(Boards *boards, int place)
{
    if (boards->board.count == 0)
        return;
    boards->selected = clamp_int(place, 0, boards->board.count - 1);
    boards->followed = boards->selected ? boards->board.entries[boards->selected].player : 0;
}

static void open_run(Boards *boards, App *app, bool races)
{
    if (boards->board.count == 0)
        return;
    boards->rival = boards->board.entries[boards->selected];
    boards->followed = boards->rival.player;
    // A time for the whole campaign is made of a run on each of the other boards.
    const Listing *listing = listing_at(boards, boards->page);
    if (listing->kind == LISTING_TOTAL) {
        boards->follows_earlier = listing->is_earlier;
        turn_to_next_level(boards, app, 1);
        return;
    }
    // The campaign's own, so that a win opens the way on.
    Stage *stage = listing->stage_number
                       ? campaign_load_stage(&app->campaign, listing->stage_number - 1)
                       : &boards->run_stage;
    replay_free(&boards->run);
    stage_replace(&boards->run_stage, (Level){0});
    if (!stage || !ranking_load_run(app->host, boards->rival.player, listing->identity,
                                    &boards->run, &boards->run_stage.level)) {
        boards->footer = (Standing){"That run cannot be read."};
        return;
    }
    if (races)
        single_open(app, (SingleOptions){.stage = stage,
                                         .leave = "Leaderboard",
                                         .rival = &boards->run,
                                         .rival_name = boards->rival.name});
    else
        watch_open(app, &stage->level, &boards->run, NULL, boards->rival.name);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Boards *boards = (Boards *)screen;
    MenuKey key = menu_key(event);
    int place = boards->selected;
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_LEFT || key == MENU_RIGHT)
        turn_to_next_level(boards, app, key == MENU_LEFT ? -1 : 1);
    else if (menu_is_key(event, 'e'))
        turn_to(boards, app, next_version(boards, boards->page));
    else if (menu_is_key(event, K_TAB))
        turn_to(boards, app, next_group(boards));
    else if (paging_move(&place, boards->board.count, ROWS, event))
        select_place(boards, place);
    else if (menu_is_key(event, 'm'))
        select_place(boards, board_place(&boards->board, app->host->member.number));
    else if (key == MENU_CHOOSE || menu_is_key(event, 'r'))
        open_run(boards, app, key != MENU_CHOOSE);
}

static void resume(Screen *screen, App *app)
{
    Boards *boards = (Boards *)screen;
    turn_to(boards, app, boards->page);
}

static void draw_heading(const Boards *boards, const App *app, Canvas *canvas, Rect area)
{
    const Listing *listing = listing_at(boards, boards->page);
    char heading[200] = "< ";
    if (listing->stage_number) {
        const Chapter *chapter = campaign_chapter_of(&app->campaign, listing->stage_number - 1);
        print_more(heading, sizeof heading, "%.16s %d: ", chapter->name,
                   listing->stage_number - chapter->first);
    } else if (listing->kind == LISTING_DAY) {
        print_more(heading, sizeof heading, "%s: ", listing->name);
    }
    print_more(heading, sizeof heading, "%s%s%s", listing->title, listing->author ? ", by " : "",
               listings_author(&boards->listings, listing));
    int end =
        menu_draw_cut(canvas, (Rect){area.x + 2, area.y, area.width - 4, 1}, UI_TITLE, heading);
    canvas_put(canvas, end + 1, area.y, '>', UI_TITLE);

    int next = next_version(boards, boards->page);
    const char *note = next > boards->page ? "[e] earlier layout" : "";
    if (listing->is_earlier)
        note = next > boards->page   ? "An earlier layout.  [e] older still"
               : next < boards->page ? "An earlier layout.  [e] the latest"
                                     : "This level is no longer here.";
    ui_key_help(canvas, area.x + 2, area.y + 1, area.width - 2, note);
}

// A narrow window loses the last two columns, and then the ends of long names.
static void draw_row(Canvas *canvas, Rect area, int y, Ink ink, const char *const cells[5])
{
    const int name_width = clamp_int(area.width - PLACE_AND_TIME_WIDTH, 0, PLAYER_NAME_MAX);
    char row[120];
    snprintf(row, sizeof row, "%5s %-*.*s %9s", cells[0], name_width, name_width, cells[1],
             cells[2]);
    if (area.width >= PANEL_WIDTH)
        print_more(row, sizeof row, "  %-7s %10s", cells[3], cells[4]);
    canvas_text(canvas, area.x + 1, y, area.width - 1, ink, row);
}

static void draw_entry(const Boards *boards, const App *app, Canvas *canvas, Rect row, int place)
{
    const BoardEntry *entry = &boards->board.entries[place];
    const Ink podium[] = {UI_GOLD, UI_SILVER, UI_BRONZE};
    Ink ink = place == boards->selected                   ? UI_SELECTED
              : entry->player == app->host->member.number ? UI_GOOD
              : place < COUNT_OF(podium)                  ? podium[place]
                                                          : UI_TEXT;
    char number[16], gap[24] = "";
    snprintf(number, sizeof number, "%d", place + 1);
    if (place > 0)
        snprintf(gap, sizeof gap, "+%s",
                 hud_time(entry->ticks - boards->board.entries[0].ticks).text);
    TimeText time = hud_time(entry->ticks);
    menu_draw_row(canvas, row, 0, place == boards->selected, "");
    draw_row(canvas, row, row.y, ink,
             (const char *[]){number, entry->name, time.text,
                              ranking_keys_name(listing_at(boards, boards->page), entry), gap});
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Boards *boards = (const Boards *)screen;
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH, HEADING_ROWS + ROWS + FOOTER_ROWS, "Leaderboards");
    draw_heading(boards, app, canvas, area);
    int rows = min_int(area.height - HEADING_ROWS - FOOTER_ROWS, boards->board.count);
    int first = menu_first_shown(boards->selected, boards->board.count, rows);
    int top = area.y + HEADING_ROWS;
    if (boards->board.count > 0)
        draw_row(canvas, area, top - 1, UI_DIM, (const char *[]){"", "player", "time", "keys", ""});
    else
        ui_wrap(canvas, (Rect){area.x + 2, top, area.width - 2, 2}, UI_TEXT,
                listing_at(boards, boards->page)->kind == LISTING_TOTAL
                    ? "No times yet. Clear the whole campaign, and be the first!"
                    : "No times yet. Be the first!");
    menu_draw_more(canvas, (Rect){area.x, top, area.width, rows}, first, boards->board.count);
    for (int row = 0; row < rows; row++)
        draw_entry(boards, app, canvas, (Rect){area.x, top + row, area.width, 1}, first + row);
    menu_draw_footer(canvas, area, UI_KEY, boards->footer.text);
    static const char *const group_names[LISTING_KIND_COUNT] = {
        [LISTING_TOTAL] = "campaign", [LISTING_DAY] = "daily", [LISTING_MEMBER] = "members"};
    int other = next_group(boards);
    char help[120] = "[Left Right] board  ";
    print_more(help, sizeof help, "%s  [m] find me  ",
               listing_at(boards, boards->page)->kind == LISTING_TOTAL ? "[Enter] their runs"
                                                                       : "[Enter] watch  [r] race");
    if (group_of(boards, other) != group_of(boards, boards->page))
        print_more(help, sizeof help, "[Tab] %s  ", group_names[group_of(boards, other)]);
    print_more(help, sizeof help, "[Esc] back");
    menu_draw_help(canvas, help);
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    Boards *boards = (Boards *)screen;
    listings_free(&boards->listings);
    board_free(&boards->board);
    replay_free(&boards->run);
    stage_free(&boards->run_stage);
}

static const ScreenKind boards_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

void boards_open_level(App *app, uint64_t identity)
{
    Boards *boards = app_open(app, &boards_kind, sizeof *boards);
    if (!boards)
        return;
    listings_load(app->host, &boards->listings);
    const Catalogue *catalogue = &boards->listings.catalogue;
    const Listing *listing = catalogue_with_identity(catalogue, identity);
    if (catalogue->count == 0)
        app_close(app);
    else
        turn_to(boards, app, listing ? (int)(listing - catalogue->listings) : 0);
}

void boards_open(App *app, int stage)
{
    boards_open_level(app, campaign_summary(&app->campaign, stage).identity);
}
