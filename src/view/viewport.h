// Which part of a level a rectangle of the canvas shows, and how large.
#ifndef VIEW_VIEWPORT_H
#define VIEW_VIEWPORT_H

#include "core/box.h"
#include "view/canvas.h"

typedef struct {
    Rect area;
    int scale;     // a tile is 2 * scale columns by `scale` rows
    int left, top; // the column and row of the level's picture that lie at the area's corner
} Viewport;

// Rounds down, even below zero.
static inline int floor_divide(int value, int divisor)
{
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

// With `corner` as its top left tile, which may lie outside the level.
static inline Viewport viewport_at(Rect area, bool large, Spot corner)
{
    int scale = large ? 2 : 1;
    return (Viewport){area, scale, corner.x * 2 * scale, corner.y * scale};
}

// Rounds a place in tiles to a column and row of the picture.
static inline Spot viewport_place(const Viewport *view, Point corner)
{
    int scale = view->scale;
    return (Spot){floor_int(corner.x * 2 * scale + 0.5), floor_int(corner.y * scale + 0.5)};
}

// The canvas cell of a tile's top left corner; it may lie outside the area.
static inline Spot viewport_cell(const Viewport *view, Spot tile)
{
    return (Spot){view->area.x + tile.x * 2 * view->scale - view->left,
                  view->area.y + tile.y * view->scale - view->top};
}

// The tile under a canvas cell; it may lie outside the level.
static inline Spot viewport_tile(const Viewport *view, Spot cell)
{
    return (Spot){floor_divide(cell.x - view->area.x + view->left, 2 * view->scale),
                  floor_divide(cell.y - view->area.y + view->top, view->scale)};
}

// The tiles that show, even in part.
static inline Area viewport_tiles(const Viewport *view)
{
    Rect area = view->area;
    Spot first = viewport_tile(view, (Spot){area.x, area.y});
    Spot last = viewport_tile(view, (Spot){area.x + area.width - 1, area.y + area.height - 1});
    return (Area){first.x, first.y, last.x, last.y};
}

#endif
