#include "screens/editor/editor_help.h"

#include "screens/menu.h"
#include "view/ui.h"

enum { PANEL_WIDTH = 64, TIP_SIZE = 2 * PANEL_WIDTH };

// Each key fits on one row of the narrowest window.
static const struct {
    const char *key, *words;
} tips[] = {
    {"Arrows", " move; with Ctrl, 8 tiles."},
    {"Home End PgUp PgDn", " go further."},
    {"A tile's character", " paints it and moves on."},
    {"Tab", " lists the tiles."},
    {"Space Backspace Delete", " erase."},
    {"Enter", " starts the next row."},
    {"Shift-arrows", " select; then a tile's character fills it."},
    {"", "Paint outside the level, on any side, and it grows.\n\n"},
    {"Left button", " paints the last tile; with Ctrl, selects."},
    {"Right button", " erases."},
    {"Middle button", " picks a tile."},
    {"Wheel", " scrolls.\n\n"},
    {"Finishable:", " the solver has played it to the end."},
    {"Fair:", " also with plain key presses, and from every checkpoint.\n\n"},
    {"Esc", " opens the menu, which has every command and its key."},
};

static const char *tip_text(int tip, char text[TIP_SIZE])
{
    snprintf(text, TIP_SIZE, "%s%s", tips[tip].key, tips[tip].words);
    return text;
}

static void input(Editor *editor, const InputEvent *event)
{
    EditorHelp *help = &editor->help;
    if (event->phase != PHASE_TYPED && event->phase != PHASE_PRESS)
        return;
    if (help->end == COUNT_OF(tips) || menu_is_key(event, K_ESCAPE))
        editor->dialog = NULL;
    else
        *help = (EditorHelp){.first = help->end, .end = COUNT_OF(tips)};
}

// Ends the page with the last tip that fits whole, or else with its first. Returns its rows.
static int fill_page(EditorHelp *help, int width, int most_rows)
{
    char text[TIP_SIZE];
    int rows = 0;
    for (help->end = help->first; help->end < COUNT_OF(tips); help->end++) {
        int more = ui_wrap_height(tip_text(help->end, text), width);
        if (rows > 0 && rows + more > most_rows)
            break;
        rows += more;
    }
    return rows;
}

static void draw(Editor *editor, Canvas *canvas)
{
    EditorHelp *help = &editor->help;
    // Less the frame, and the row of key help.
    int width = min_int(PANEL_WIDTH, canvas->width - 4), most_rows = canvas->height - 3;
    Rect room = ui_panel(canvas, width, fill_page(help, width, most_rows), "Editing");
    for (int tip = help->first; tip < help->end; tip++) {
        char text[TIP_SIZE];
        int rows = ui_wrap(canvas, room, UI_DIM, tip_text(tip, text));
        canvas_text(canvas, room.x, room.y, room.width, UI_KEY, tips[tip].key);
        room = (Rect){room.x, room.y + rows, room.width, room.height - rows};
    }
    menu_draw_help(canvas,
                   help->end < COUNT_OF(tips) ? "[Any key] more  [Esc] back" : "[Any key] back");
}

void editor_help_open(Editor *editor)
{
    static const Dialog dialog = {.input = input, .draw = draw};
    editor->help = (EditorHelp){.end = COUNT_OF(tips)};
    editor->dialog = &dialog;
}
