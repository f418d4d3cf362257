#include "screens/boards.h"

#include "host/ranking.h"
#include "screens/menu.h"
#include "screens/result.h"
#include "screens/watch.h"
#include "view/hud.h"
#include "view/ui.h"

enum {
    PANEL_WIDTH = 62,
    ROWS = 12,
    HEADING_ROWS = 3,
    FOOTER_ROWS = 2,
    WHOLE_CAMPAIGN = -1 // the page before the first stage's
};

typedef struct {
    Screen screen;
    int page; // one of the campaign's stages, or WHOLE_CAMPAIGN
    Board board;
    int selected;
    int followed; // the player to select on other pages, or 0 for the leader
    Standing footer;

    // While a run is watched or raced.
    Replay run;
    BoardEntry rival;
    PlayOutcome outcome;
    ResultChoice choice;
} Boards;

// Always call board_free.
static Standing load_board(const Host *host, uint64_t identity, Board *board)
{
    Roster roster;
    bool sound = host_load_roster(host, &roster);
    sound &= ranking_load_board(host, &roster, identity, board);
    roster_free(&roster);
    if (!sound)
        return (Standing){"This board cannot be read."};
    if (!host->member.number)
        return (Standing){"Guests' runs are not entered."};
    int place = board_place(board, host->member.number);
    if (place < 0)
        return (Standing){"You have no time on this board yet."};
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
    Board board;
    Standing standing = load_board(app->host, level_identity(level), &board);
    board_free(&board);
    return standing;
}

static uint64_t identity_of_page(App *app, int page)
{
    if (page == WHOLE_CAMPAIGN)
        return ranking_total_identity(app->host);
    const Level *level = stage_level(&app->campaign.stages[page]);
    return level ? level_identity(level) : 0;
}

static void turn_to(Boards *boards, App *app, int page)
{
    boards->page = wrap_int(page + 1, app->campaign.stage_count + 1) - 1;
    board_free(&boards->board);
    boards->footer = load_board(app->host, identity_of_page(app, boards->page), &boards->board);
    boards->selected = max_int(board_place(&boards->board, boards->followed), 0);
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
    if (boards->page == WHOLE_CAMPAIGN) {
        turn_to(boards, app, 0);
        return;
    }
    Stage *stage = &app->campaign.stages[boards->page];
    replay_free(&boards->run);
    if (!ranking_load_run(app->host, boards->rival.player, identity_of_page(app, boards->page),
                          &boards->run, NULL)) {
        boards->footer = (Standing){"That run cannot be read."};
        return;
    }
    char greeting[80];
    snprintf(greeting, sizeof greeting, "Racing %s's ghost: %s to beat.", boards->rival.name,
             hud_time(boards->run.result.ticks).text);
    if (races)
        play_open(app, (PlayOptions){.stage = stage,
                                     .outcome = &boards->outcome,
                                     .greeting = greeting,
                                     .leave = "Leaderboard",
                                     .rival = &boards->run.path});
    else
        watch_open(app, &stage->level, &boards->run, NULL, boards->rival.name);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Boards *boards = (Boards *)screen;
    MenuKey key = menu_key(event);
    Key other = event->kind == INPUT_KEY ? event->key : 0;
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_LEFT || key == MENU_RIGHT)
        turn_to(boards, app, boards->page + (key == MENU_LEFT ? -1 : 1));
    else if (key == MENU_UP || key == MENU_DOWN)
        select_place(boards, boards->selected + (key == MENU_UP ? -1 : 1));
    else if (other == K_PAGE_UP || other == K_PAGE_DOWN)
        select_place(boards, boards->selected + (other == K_PAGE_UP ? -ROWS : ROWS));
    else if (other == K_HOME || other == K_END)
        select_place(boards, other == K_HOME ? 0 : boards->board.count);
    else if (menu_is_key(event, 'm'))
        select_place(boards, board_place(&boards->board, app->host->member.number));
    else if (key == MENU_CHOOSE || menu_is_key(event, 'r'))
        open_run(boards, app, key != MENU_CHOOSE);
}

static void resume(Screen *screen, App *app)
{
    Boards *boards = (Boards *)screen;
    turn_to(boards, app, boards->page);
    PlayOutcome outcome = boards->outcome;
    ResultChoice choice = boards->choice;
    boards->outcome = (PlayOutcome){0};
    boards->choice = RESULT_LEAVE;
    if (outcome.result.won)
        result_open(app, (ResultOptions){.stage = &app->campaign.stages[boards->page],
                                         .outcome = outcome,
                                         .choice = &boards->choice,
                                         .leave = "leaderboard",
                                         .rival = boards->rival.name,
                                         .rival_ticks = boards->run.result.ticks});
    else if (choice == RESULT_AGAIN)
        open_run(boards, app, true);
}

static void draw_heading(const Boards *boards, App *app, Canvas *canvas, Rect area)
{
    char heading[160] = "< The whole way home >";
    if (boards->page != WHOLE_CAMPAIGN) {
        const Chapter *chapter = campaign_chapter_of(&app->campaign, boards->page);
        snprintf(heading, sizeof heading, "< %.16s %d: %.100s >", chapter->name,
                 boards->page - chapter->first + 1,
                 stage_title(&app->campaign.stages[boards->page]));
    }
    canvas_text(canvas, area.x + 2, area.y, area.width - 2, UI_TITLE, heading);
}

// A narrow window loses the columns on the right, and the ends of long names.
static void draw_row(Canvas *canvas, Rect area, int y, Ink ink, const char *const cells[5])
{
    int name_width = area.width < PANEL_WIDTH ? 10 : PLAYER_NAME_MAX;
    char row[120];
    snprintf(row, sizeof row, "%5s %-*.*s %9s  %-7s %10s", cells[0], name_width, name_width,
             cells[1], cells[2], cells[3], cells[4]);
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
    bool is_mixed = boards->page == WHOLE_CAMPAIGN && entry->keys == KEYS_UNKNOWN;
    TimeText time = hud_time(entry->ticks);
    menu_draw_row(canvas, row, 0, place == boards->selected, "");
    draw_row(canvas, row, row.y, ink,
             (const char *[]){number, entry->name, time.text,
                              is_mixed ? "mixed" : keys_mode_names[entry->keys], gap});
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
        canvas_text(canvas, area.x + 2, top, area.width - 2, UI_TEXT,
                    "No times yet. Be the first!");
    for (int row = 0; row < rows; row++)
        draw_entry(boards, app, canvas, (Rect){area.x, top + row, area.width, 1}, first + row);
    canvas_text(canvas, area.x + 2, area.y + area.height - 1, area.width - 2, UI_KEY,
                boards->footer.text);
    menu_draw_help(canvas,
                   boards->page == WHOLE_CAMPAIGN
                       ? "[Left Right] board  [Enter] this player's runs  [m] find me  [Esc] back"
                       : "[Left Right] board  [Enter] watch  [r] race  [m] find me  [Esc] back");
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    board_free(&((Boards *)screen)->board);
    replay_free(&((Boards *)screen)->run);
}

static const ScreenKind boards_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

void boards_open(App *app, int stage)
{
    Boards *boards = app_open(app, &boards_kind, sizeof *boards);
    if (boards)
        turn_to(boards, app, stage);
}
