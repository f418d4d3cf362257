#include "screens/my_levels.h"

#include "game/library.h"
#include "screens/editor/editor.h"
#include "screens/map.h"
#include "screens/menu.h"
#include "screens/paging.h"
#include "screens/single.h"
#include "view/ui.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PANEL_WIDTH = 64, LEAST_ROWS = 6, PAGE_ROWS = 16, FOOTER_ROWS = 3, ABOUT_COLUMNS = 12 };

// The rows before the library's.
enum { ROW_NEW, ROW_EXAMPLES, FIXED_ROWS };

typedef struct {
    Screen screen;
    Library library;
    int selected;

    // What is open above this screen.
    Campaign campaign;
    Stage stage;
    Editor *editor;
    char edited_path[PATH_SIZE];
} MyLevels;

static LibraryItem *item_at(const MyLevels *mine, int row)
{
    return row >= FIXED_ROWS ? &mine->library.items[row - FIXED_ROWS] : NULL;
}

static void show_fault(void *context, const char *file, const Faults *faults)
{
    App *app = context;
    if (faults->count > 0)
        notice_show(&app->notice, app->now_ms, "%s", fault_text(&faults->list[0], file).text);
}

static void edit(MyLevels *mine, App *app, const LibraryItem *item)
{
    if (item) {
        path_print(mine->edited_path, "%s", item->path);
    } else if (!library_new_path(&mine->library, mine->edited_path)) {
        notice_show(&app->notice, app->now_ms, "Cannot make %s: %s.", mine->library.folder,
                    strerror(errno));
        return;
    }
    mine->editor = malloc(sizeof *mine->editor);
    if (mine->editor && editor_load(mine->editor, (SourceOptions){.path = mine->edited_path}))
        editor_open(app, mine->editor);
    else if (mine->editor)
        show_fault(app, mine->edited_path, &mine->editor->document.faults);
}

static void play(MyLevels *mine, App *app, const LibraryItem *item)
{
    if (item && !item->is_pack) {
        Faults faults = {0};
        if (stage_load(&mine->stage, item->path, (Text){0}, &faults))
            single_open(app, (SingleOptions){.stage = &mine->stage, .leave = "My levels"});
        show_fault(app, item->path, &faults);
        return;
    }
    if (item)
        campaign_add_pack(&mine->campaign, item->path,
                          &(PackOptions){.report = show_fault, .context = app});
    else
        campaign_load_examples(&mine->campaign);
    if (mine->campaign.stage_count > 0)
        map_open(app, &mine->campaign, false);
}

static void put_away(MyLevels *mine)
{
    campaign_free(&mine->campaign);
    stage_free(&mine->stage);
    if (mine->editor)
        editor_free(mine->editor);
    free(mine->editor);
    mine->editor = NULL;
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    MyLevels *mine = (MyLevels *)screen;
    const LibraryItem *item = item_at(mine, mine->selected);
    MenuKey key = menu_key(event);
    put_away(mine);
    if (key == MENU_BACK)
        app_close(app);
    else if (key == MENU_CHOOSE && mine->selected != ROW_NEW)
        play(mine, app, item);
    else if (key == MENU_CHOOSE || (menu_is_key(event, 'e') && item && !item->is_pack))
        edit(mine, app, item);
    else
        paging_move(&mine->selected, FIXED_ROWS + mine->library.count, PAGE_ROWS, event);
}

static void resume(Screen *screen, App *app)
{
    (void)app;
    MyLevels *mine = (MyLevels *)screen;
    const bool has_edited = mine->editor != NULL;
    put_away(mine);
    library_load(&mine->library);
    mine->selected = min_int(mine->selected, FIXED_ROWS + mine->library.count - 1);
    for (int i = 0; has_edited && i < mine->library.count; i++)
        if (strcmp(mine->library.items[i].path, mine->edited_path) == 0)
            mine->selected = FIXED_ROWS + i;
}

static void draw_row(const MyLevels *mine, const App *app, Canvas *canvas, Rect area, int row)
{
    LibraryItem *item = item_at(mine, row);
    if (item)
        library_describe(item, app->store);
    const bool selected = row == mine->selected;
    const Ink ink = selected ? UI_SELECTED : item ? UI_TEXT : UI_KEY;
    menu_draw_row(canvas, area, 0, selected, "");
    menu_draw_cut(canvas,
                  (Rect){area.x + 2, area.y, area.width - 3 - (item ? ABOUT_COLUMNS : 0), 1}, ink,
                  item             ? item->title
                  : row == ROW_NEW ? "Make a new level"
                                   : "The examples");
    if (item)
        canvas_print(canvas, area.x + area.width - ABOUT_COLUMNS - 1, area.y,
                     selected         ? ink
                     : item->is_sound ? UI_DIM
                                      : UI_BAD,
                     "%*s", ABOUT_COLUMNS, item->about);
}

// With ~ for the home folder, so that the usual one fits in any window.
static void draw_folder(Canvas *canvas, Rect panel, const char *folder)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool is_home = length > 0 && strncmp(folder, home, length) == 0 && folder[length] == '/';
    char text[PATH_SIZE + 40];
    snprintf(text, sizeof text, "Put levels and packs in\n%s%s", is_home ? "~" : "",
             is_home ? folder + length : folder);
    menu_draw_footer(canvas, panel, UI_DIM, text);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const MyLevels *mine = (const MyLevels *)screen;
    const int count = FIXED_ROWS + mine->library.count;
    menu_draw_scenery(app, canvas, NULL);
    Rect area = ui_panel(canvas, PANEL_WIDTH,
                         min_int(max_int(count, LEAST_ROWS) + FOOTER_ROWS, canvas->height - 4),
                         "My levels");
    const int rows = min_int(area.height - FOOTER_ROWS, count),
              first = menu_first_shown(mine->selected, count, rows);
    for (int row = 0; row < rows; row++)
        draw_row(mine, app, canvas, (Rect){area.x, area.y + row, area.width, 1}, first + row);
    menu_draw_more(canvas, (Rect){area.x, area.y, area.width, rows}, first, count);
    if (mine->library.folder[0])
        draw_folder(canvas, area, mine->library.folder);
    const LibraryItem *item = item_at(mine, mine->selected);
    menu_draw_help(canvas, item && !item->is_pack
                               ? "[Up Down] select  [Enter] play  [e] edit  [Esc] back"
                               : "[Up Down] select  [Enter] open  [Esc] back");
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    put_away((MyLevels *)screen);
    library_free(&((MyLevels *)screen)->library);
}

static const ScreenKind my_levels_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

void my_levels_open(App *app)
{
    MyLevels *mine = app_open(app, &my_levels_kind, sizeof *mine);
    if (mine)
        library_load(&mine->library);
}
