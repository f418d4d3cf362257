#include "screens/editor/mouse.h"

#include "screens/editor/bars.h"
#include "screens/editor/details.h"
#include "screens/editor/painting.h"

enum { WHEEL_TILES = 3 };

static void scroll(Editor *editor, const InputEvent *event)
{
    int tiles = event->key == MOUSE_WHEEL_UP ? -WHEEL_TILES : WHEEL_TILES;
    bool sideways = event->mods || editor_shows_every_row(editor);
    Spot before = editor_cursor(editor);
    painting_move_to(editor, spot_plus(before, sideways ? (Spot){tiles, 0} : (Spot){0, tiles}));
    editor->corner = spot_plus(editor->corner, spot_minus(editor_cursor(editor), before));
}

// Returns where the cursor was.
static Spot point_at(Editor *editor, const InputEvent *event)
{
    // From `corner`, as the level may have grown since it was drawn.
    Viewport view = viewport_at(editor->view.area, editor->view.scale > 1, editor->corner);
    Spot before = editor_cursor(editor);
    painting_move_to(editor, viewport_tile(&view, (Spot){event->x, event->y}));
    editor->follows_closely = false;
    return before;
}

// A fast drag skips tiles, so each report draws a line from the last.
static void paint(Editor *editor, Spot from, char character)
{
    const Document *document = &editor->document;
    Spot to = editor_cursor(editor);
    int tile = document_tile_of(document, (uint32_t)character);
    if (tile == TILE_START || (tile == TILE_AIR && !document_contains(document, from)))
        from = to;
    if (tile != TILE_AIR || document_contains(document, to))
        painting_put_and_free(editor, stamp_line(from, to, character));
    document_join_since(&editor->document, editor->stroke_began);
}

static void drag(Editor *editor, const InputEvent *event, Spot from)
{
    const Document *document = &editor->document;
    Spot to = editor_cursor(editor);
    if (editor->is_selecting)
        return;
    if (event->key == MOUSE_LEFT)
        paint(editor, from, editor->brush);
    else if (event->key == MOUSE_RIGHT)
        paint(editor, from, document_character_for(document, TILE_AIR));
    else if (document_contains(document, to))
        editor->brush = document_character_for(document, level_tile(&document->level, to.x, to.y));
}

static void press(Editor *editor, const InputEvent *event)
{
    point_at(editor, event);
    editor->stroke_began = editor->document.done;
    if (event->mods) {
        editor->anchor = editor_cursor(editor);
        editor->is_selecting = editor->selects_by_shift = true;
    } else if (editor->is_selecting && editor->selects_by_shift) {
        editor->is_selecting = false;
        return;
    }
    editor->is_dragging = true;
    drag(editor, event, editor_cursor(editor));
}

void mouse_input(Editor *editor, const InputEvent *event)
{
    Rect area = editor->view.area;
    bool is_on_map = event->y >= area.y && event->y < area.y + area.height;
    if (event->key >= MOUSE_WHEEL_UP) {
        scroll(editor, event);
    } else if (event->phase == PHASE_PRESS && is_on_map) {
        press(editor, event);
    } else if (event->phase == PHASE_PRESS) {
        bars_click(editor, event);
    } else if (event->phase == PHASE_REPEAT && editor->is_dragging && is_on_map) {
        drag(editor, event, point_at(editor, event));
    } else if (event->phase == PHASE_RELEASE && editor->is_dragging) {
        editor->is_dragging = false;
        if (editor->document.done > editor->stroke_began)
            details_ask_sign(editor, editor_tile(editor));
    }
}
