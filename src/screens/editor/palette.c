#include "screens/editor/editor.h"
#include "screens/menu.h"
#include "view/scene.h"
#include "view/ui.h"

enum {
    ENTRIES = TILE_SIGN + 1, // one sign stands for all
    COLUMN_WIDTH = 22,
    MOST_COLUMNS = 3,
    FOOTER_ROWS = 2,
    SAMPLE_X = 2,
};

static const char *name_of(Tile tile)
{
    return tile == TILE_SIGN ? "sign (1-9)" : tile_table[tile].name;
}

void palette_draw_tile(const Editor *editor, Canvas *canvas, int x, int y, Tile tile, bool selected)
{
    char character = document_character_for(&editor->document, tile);
    canvas_put(canvas, x, y, character ? (uint32_t)character : ' ', UI_KEY);
    scene_draw_sample(canvas, x + SAMPLE_X, y, tile, editor->document.level.theme, false);
    canvas_text(canvas, x + PALETTE_NAME_X, y, COLUMN_WIDTH - PALETTE_NAME_X,
                selected ? UI_SELECTED : UI_TEXT, name_of(tile));
}

static void choose(Editor *editor, char character)
{
    editor->dialog = NULL;
    if (character)
        editor->palette.choose(editor, character);
    else
        editor_warn(editor, "This level's legend leaves no character for that tile.");
}

static void input(Editor *editor, const InputEvent *event)
{
    Palette *palette = &editor->palette;
    const Document *document = &editor->document;
    MenuKey key = menu_key(event);
    int x, y;
    if (event->kind == INPUT_KEY && document_tile_of(document, event->text) != NOT_A_TILE) {
        choose(editor, (char)event->text);
    } else if (dialog_click(event, palette->area, &x, &y)) {
        int entry = palette->first + x / COLUMN_WIDTH * palette->rows + y;
        if (entry < ENTRIES)
            choose(editor, document_character_for(document, entry));
    } else if (key == MENU_CHOOSE) {
        choose(editor, document_character_for(document, palette->selected));
    } else if (key == MENU_BACK || menu_is_key(event, K_TAB)) {
        editor->dialog = NULL;
    } else if (!menu_move(&palette->selected, ENTRIES, key)) {
        int step = (key == MENU_RIGHT) - (key == MENU_LEFT);
        palette->selected = wrap_int(palette->selected + step * palette->rows, ENTRIES);
    }
}

static void draw(Editor *editor, Canvas *canvas)
{
    Palette *palette = &editor->palette;
    int rows = (ENTRIES + MOST_COLUMNS - 1) / MOST_COLUMNS;
    Rect room = ui_panel(canvas, MOST_COLUMNS * COLUMN_WIDTH, rows + FOOTER_ROWS, palette->title);
    // A small window shows a page at a time.
    int columns = max_int(room.width / COLUMN_WIDTH, 1);
    palette->rows = rows = max_int(room.height - FOOTER_ROWS, 1);
    palette->first = palette->selected - palette->selected % (columns * rows);
    palette->area = (Rect){room.x, room.y, columns * COLUMN_WIDTH, rows};
    for (int i = 0; i < columns * rows && palette->first + i < ENTRIES; i++)
        palette_draw_tile(editor, canvas, room.x + i / rows * COLUMN_WIDTH, room.y + i % rows,
                          palette->first + i, palette->first + i == palette->selected);

    char help[100];
    snprintf(help, sizeof help, "%s: %s", name_of(palette->selected),
             tile_table[palette->selected].help);
    canvas_text(canvas, room.x, room.y + room.height - 1, room.width, UI_TITLE, help);
    menu_draw_help(canvas,
                   "Type a tile's character, or:  [Arrows] choose  [Enter] use it  [Esc] back");
}

void palette_open(Editor *editor, const char *title, void (*choose_tile)(Editor *, char))
{
    static const Dialog dialog = {.input = input, .draw = draw};
    int brush = document_tile_of(&editor->document, (uint32_t)editor->brush);
    editor->palette =
        (Palette){.title = title, .choose = choose_tile, .selected = min_int(brush, TILE_SIGN)};
    editor->dialog = &dialog;
}
