#include "screens/live/together.h"

#include "screens/live/others.h"
#include "screens/live/race_picker.h"
#include "screens/live/race_room.h"
#include "screens/live/spectate.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 66, ROWS = 14, FOOTER_ROWS = 2 };

// The rows are the open races, then one to open a race, then the people.
typedef enum { ROW_RACE, ROW_OPEN, ROW_PERSON } RowKind;

typedef struct {
    RowKind kind;
    uint64_t id;            // a race's or a session's; the selection follows it as the list changes
    const Presence *person; // of a race, its first
    int racers;
} Row;

typedef struct {
    Screen screen;
    uint64_t selected_id; // 0 is the row that opens a race
} Together;

static int row_count(const Others *others)
{
    return others->race_count + 1 + others->count;
}

static Row row_at(const Others *others, int at)
{
    if (at < others->race_count) {
        const OpenRace *race = &others->races[at];
        return (Row){ROW_RACE, race->first->room, race->first, race->racers};
    }
    if (at == others->race_count)
        return (Row){.kind = ROW_OPEN};
    const Presence *person = &others->people[at - others->race_count - 1];
    return (Row){.kind = ROW_PERSON, .id = person->session, .person = person};
}

// If what was selected has gone, the row that opens a race.
static int selected_row(const Together *together, const Others *others)
{
    for (int at = 0; at < row_count(others); at++)
        if (row_at(others, at).id == together->selected_id)
            return at;
    return others->race_count;
}

static void choose(App *app, Row row)
{
    if (row.kind == ROW_OPEN)
        race_picker_open(app);
    else if (row.kind == ROW_RACE)
        race_room_enter(app, row.person);
    else if (row.person->is_watchable)
        spectate_open(app, row.person);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Together *together = (Together *)screen;
    const Others *others = others_look(app);
    int selected = selected_row(together, others);
    bool has_gone = row_at(others, selected).id != together->selected_id;
    MenuKey key = menu_key(event);
    paging_move(&selected, row_count(others), ROWS, event);
    together->selected_id = row_at(others, selected).id;
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_CHOOSE && has_gone)
        notice_show(&app->notice, app->now_ms, "Too late: that is no longer there.");
    else if (key == MENU_CHOOSE)
        choose(app, row_at(others, selected));
}

static void draw_row(Canvas *canvas, Rect area, Row row, bool is_selected)
{
    char label[160] = "Open a race...";
    if (row.kind == ROW_RACE)
        snprintf(label, sizeof label, "Enter %s's race (%d of %d): %s", row.person->name,
                 min_int(row.racers, RACE_MOST_RACERS), RACE_MOST_RACERS, row.person->place);
    else if (row.kind == ROW_PERSON)
        snprintf(label, sizeof label, "%-*s %s%s", area.width < PANEL_WIDTH ? 8 : 20,
                 row.person->name, presence_where(row.person).text,
                 row.person->is_watchable ? "" : " (private)");
    menu_draw_row(canvas, area, 0, is_selected, label);
    if (!is_selected && row.kind != ROW_PERSON)
        canvas_text(canvas, area.x + 2, area.y, area.width - 2,
                    row.kind == ROW_RACE ? UI_GOOD : UI_KEY, label);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Together *together = (Together *)screen;
    const Others *others = others_look(app);
    int count = row_count(others), selected = selected_row(together, others);
    Row chosen = row_at(others, selected);
    together->selected_id = chosen.id;
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH, ROWS + FOOTER_ROWS, "Race and watch");
    int rows = min_int(area.height - FOOTER_ROWS, count),
        first = menu_first_shown(selected, count, rows);
    for (int row = 0; row < rows; row++)
        draw_row(canvas, (Rect){area.x, area.y + row, area.width, 1}, row_at(others, first + row),
                 first + row == selected);
    menu_draw_more(canvas, (Rect){area.x, area.y, area.width, rows}, first, count);
    char footer[80] = "Nobody else is on. You can still race recorded runs.";
    if (others->count)
        snprintf(footer, sizeof footer, "You and %d other%s are on.", others->count,
                 plural(others->count));
    menu_draw_footer(canvas, area, UI_DIM, footer);
    menu_draw_help(canvas, chosen.kind != ROW_PERSON ? "[Up Down] select  [Enter] race  [Esc] back"
                           : chosen.person->is_watchable
                               ? "[Up Down] select  [Enter] watch  [Esc] back"
                               : "[Up Down] select  [Esc] back");
}

static const ScreenKind together_kind = {.input = input, .draw = draw};

void together_open(App *app)
{
    Together *together = app_open(app, &together_kind, sizeof *together);
    if (together)
        together->selected_id = row_at(others_look(app), 0).id;
}
