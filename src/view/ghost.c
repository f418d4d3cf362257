#include "view/ghost.h"

#include "view/hero.h"

enum { NAME_MAX_COLUMNS = 12 };

Spot ghost_cell(const Viewport *view, Point corner)
{
    return viewport_place(view,
                          (Point){corner.x - (1 - BODY_WIDTH) / 2, corner.y + BODY_HEIGHT - 1});
}

// Side by side counts too, so that two names do not read as one.
static bool rects_meet(Rect a, Rect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void draw_name(const Brush *brush, Rect label, const char *name)
{
    const Viewport *view = &brush->view;
    Canvas *canvas = brush->canvas;
    int x = label.x - view->left, y = label.y - view->top;
    if (x < 0 || y < 0 || x + label.width > view->area.width || y >= view->area.height)
        return;
    Ink ink = paint_ink(paint_table[PAINT_GHOST], BASIC_BLACK, canvas->depth, brush->detail);
    canvas_text(canvas, view->area.x + x, view->area.y + y, label.width, ink, name);
}

void ghosts_draw(const Brush *brush, const Ghost *ghosts, int count, Spot hero)
{
    int scale = brush->view.scale, taken_count = 1;
    Rect taken[MAX_GHOSTS + 1] = {{hero.x - 1, hero.y - 1, 2 * scale + 2, scale + 1}};
    count = min_int(count, MAX_GHOSTS);
    for (int i = 0; i < count; i++)
        brush_sprite(brush, hero_sprite(POSE_GHOST), ghost_cell(&brush->view, ghosts[i].at), 0, 1);
    for (int i = 0; i < count; i++) {
        if (!ghosts[i].name)
            continue;
        Spot cell = ghost_cell(&brush->view, ghosts[i].at);
        int width = min_int(canvas_text_width(ghosts[i].name), NAME_MAX_COLUMNS);
        Rect label = {cell.x + scale - width / 2, cell.y - 2, width, 1};
        bool is_free = true;
        for (int other = 0; other < taken_count; other++)
            is_free = is_free && !rects_meet(label, taken[other]);
        if (is_free) {
            taken[taken_count++] = label;
            draw_name(brush, label, ghosts[i].name);
        }
    }
}
