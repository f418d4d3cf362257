// Points and rectangles, in tiles, y down.
#ifndef CORE_BOX_H
#define CORE_BOX_H

#include "core/common.h"

#include <math.h>

// Boxes that overlap by less than this only touch; it absorbs rounding.
#define BOX_EPSILON 1e-6

typedef struct {
    int x, y;
} Spot;

typedef struct {
    double x, y;
} Point;

typedef struct {
    double left, top, right, bottom;
} Box;

// Inclusive.
typedef struct {
    int left, top, right, bottom;
} Area;

// A loop over an Area, row by row. `break` would leave only the row.
#define FOR_EACH_TILE(x, y, ...)                                                                   \
    for (Area rows = __VA_ARGS__; rows.top <= rows.bottom; rows.top++)                             \
        for (int y = rows.top, x = rows.left; x <= rows.right; x++)

static inline bool spot_equals(Spot a, Spot b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Spot spot_plus(Spot a, Spot b)
{
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline Spot spot_minus(Spot a, Spot b)
{
    return (Spot){a.x - b.x, a.y - b.y};
}

// Across plus down, in tiles.
static inline int spot_distance(Spot a, Spot b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// The tile that holds it.
static inline Spot point_spot(Point point)
{
    return (Spot){floor_int(point.x), floor_int(point.y)};
}

// sqrt is exactly rounded, so this is the same on every machine.
static inline double point_distance(Point a, Point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Area area_between(Spot a, Spot b)
{
    return (Area){min_int(a.x, b.x), min_int(a.y, b.y), max_int(a.x, b.x), max_int(a.y, b.y)};
}

static inline Area area_around(Spot at, int tiles)
{
    return (Area){at.x - tiles, at.y - tiles, at.x + tiles, at.y + tiles};
}

// The least that holds both.
static inline Area area_union(Area a, Area b)
{
    return (Area){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                  max_int(a.bottom, b.bottom)};
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// Negative amounts shrink it.
static inline Box box_grown(Box box, double x, double y)
{
    return (Box){box.left - x, box.top - y, box.right + x, box.bottom + y};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline Box box_moved(Box box, double x, double y)
{
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline Box box_of_tile(int x, int y)
{
    return (Box){x, y, x + 1, y + 1};
}

static inline Point box_centre(Box box)
{
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

// The tiles that the box reaches into.
static inline Area box_area(Box box)
{
    return (Area){floor_int(box.left + BOX_EPSILON), floor_int(box.top + BOX_EPSILON),
                  floor_int(box.right - BOX_EPSILON), floor_int(box.bottom - BOX_EPSILON)};
}

#endif
