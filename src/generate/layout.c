#include "generate/outline.h"

#include <limits.h>
#include <string.h>

enum {
    HEADROOM = 6,       // above anything in a piece, so that no jump is cut short
    HEADROOM_REACH = 4, // and this far to each side of it
    PIT_DEPTH = 2,
    CHASM_DEPTH = 6, // of a cave's pits, which have no storey under them
    TAPER = 4,       // rock in the open is rounded over this many columns from its edge
    VAULT_HEIGHT = 7,
    BORDER = 2,
};

typedef struct {
    Drawing drawing; // as it lies, so mirrored if the storey goes left
    Spot corner;
    int shaft_rows; // if it is a shaft's pattern: from `corner` down to the lower floor
    Area storey;    // the room that it and its neighbours need
} Placed;

typedef struct {
    const Outline *outline;
    Random *random;
    char hazard;
    Placed placed[OUTLINE_MAX_PARTS];
    Area bounds;
    char *cells;
    int *ceilings; // by column, for the storey being dug
} Layout;

static bool is_underground(const Layout *layout)
{
    return layout->outline->shape != SHAPE_RUN && layout->outline->shape != SHAPE_ROOM;
}

static int pit_depth(const Layout *layout)
{
    return layout->outline->shape == SHAPE_CAVE ? CHASM_DEPTH : PIT_DEPTH;
}

// Each piece holds all that it needs, so what a level needs only once is removed from later pieces.
static void draw_parts(Layout *layout)
{
    const Outline *outline = layout->outline;
    // A power-up lasts, and a second pair of pipes needs the other letter.
    static const char once[] = POWER_UP_TILES "m";
    bool is_drawn[sizeof once] = {0};
    for (int i = 0; i < outline->part_count; i++) {
        const Part *part = &outline->parts[i];
        Drawing *drawing = &layout->placed[i].drawing;
        piece_draw(part->piece, part->variant, layout->random, drawing);
        drawing_replace(drawing, 'l', layout->hazard);
        drawing_replace(drawing, '1', (char)(part->sign == NO_SIGN ? '.' : '1' + part->sign));
        if (i == 0) {
            drawing_replace(drawing, '!', '.');
            drawing->cells[drawing->entry_row][0] = 'P';
        } else if (i == outline->part_count - 1) {
            drawing_replace(drawing, '!', '@');
        }
        for (int j = 0; once[j]; j++) {
            if (is_drawn[j])
                drawing_replace(drawing, once[j], once[j] == 'm' ? 'n' : '.');
            is_drawn[j] |= drawing_has(drawing, (Text){&once[j], 1});
        }
    }
}

static int storey_end(const Outline *outline, int first)
{
    while (first < outline->part_count && !part_is_shaft(&outline->parts[first]))
        first++;
    return first;
}

// Places parts from `*at` on, moves it past them, and returns the room that they need.
static Area place_storey(Layout *layout, int first, int end, int way, Spot *at)
{
    Area room = area_between(*at, *at);
    bool is_room = layout->outline->shape == SHAPE_ROOM;
    int above = is_room ? HEADROOM - 2 : HEADROOM + 1;
    int below = is_room && first > 0 ? 1 : pit_depth(layout) + 1;
    for (Placed *placed = &layout->placed[first]; placed < &layout->placed[end]; placed++) {
        Drawing *drawing = &placed->drawing;
        placed->corner =
            (Spot){way > 0 ? at->x : at->x - drawing->width + 1, at->y - drawing->entry_row};
        *at = (Spot){at->x + way * drawing->width, placed->corner.y + drawing->exit_row};
        if (way < 0)
            drawing_mirror(drawing);
        room = area_union(room, (Area){placed->corner.x,
                                       min_int(placed->corner.y - above, at->y - HEADROOM),
                                       placed->corner.x + drawing->width - 1,
                                       placed->corner.y + drawing->height - 1 + below});
    }
    return room;
}

// Storeys go right and left by turns. Each is moved up or down until it clears the last.
static void place_all(Layout *layout)
{
    const Outline *outline = layout->outline;
    Spot at = {0, 0};
    Area last = {0};
    for (int first = 0, way = 1; first < outline->part_count; way = -way) {
        int end = storey_end(outline, first), floor_before = at.y;
        Spot entry = at;
        Area room = place_storey(layout, first, end, way, &at);
        int shift = 0;
        if (first > 0)
            shift = outline->shape == SHAPE_DESCENT ? last.bottom + 1 - room.top
                                                    : last.top - 1 - room.bottom;
        at.y += shift;
        last = (Area){room.left, room.top + shift, room.right, room.bottom + shift};
        layout->bounds = area_union(layout->bounds, last);
        for (int i = first; i < end; i++) {
            layout->placed[i].corner.y += shift;
            layout->placed[i].storey = last;
        }
        if (first > 0) {
            Placed *shaft = &layout->placed[first - 1];
            shaft->corner = (Spot){way < 0 ? entry.x + 1 : entry.x - shaft->drawing.width,
                                   floor_before + min_int(shift, 0) + 1};
            shaft->shaft_rows = abs(shift);
            if (way > 0)
                drawing_mirror(&shaft->drawing);
            layout->bounds = area_union(
                layout->bounds, (Area){shaft->corner.x, last.top,
                                       shaft->corner.x + shaft->drawing.width - 1, last.top});
        }
        at.x -= way;
        first = end + 1;
    }
}

static int width_of(const Layout *layout)
{
    return layout->bounds.right - layout->bounds.left + 1;
}

static void fill(Layout *layout, Area area, char tile)
{
    Area bounds = layout->bounds;
    for (int y = max_int(area.top, bounds.top); y <= min_int(area.bottom, bounds.bottom); y++)
        for (int x = max_int(area.left, bounds.left); x <= min_int(area.right, bounds.right); x++)
            layout->cells[(y - bounds.top) * width_of(layout) + x - bounds.left] = tile;
}

static void put(Layout *layout, int x, int y, char tile)
{
    fill(layout, (Area){x, y, x, y}, tile);
}

// The ceiling slopes down to each side of a column, so a cave roughly follows the ground.
static void raise_ceiling(Layout *layout, const Placed *placed, int column)
{
    const Drawing *drawing = &placed->drawing;
    int top = 0, x = placed->corner.x + column - layout->bounds.left;
    while (top < drawing->height - 1 && drawing->cells[top][column] == '.')
        top++;
    top += placed->corner.y - HEADROOM - (int)(hash_mix(layout->random->seed, x / 7) % 2);
    for (int near = max_int(x - 3 * HEADROOM, 0);
         near < min_int(x + 3 * HEADROOM, width_of(layout)); near++)
        layout->ceilings[near] =
            min_int(layout->ceilings[near], top + max_int(abs(near - x) - HEADROOM_REACH, 0) / 2);
}

// How far it is along a row to the nearest air, or tile that gives way to air; up to TAPER.
static int distance_to_air(const Drawing *drawing, int column, int row)
{
    int distance = TAPER;
    for (int x = 0; x < drawing->width; x++)
        if (strchr(".+-~[]", drawing->cells[row][x]))
            distance = min_int(distance, abs(x - column));
    return distance;
}

static void draw_column(Layout *layout, const Placed *placed, int column)
{
    const Drawing *drawing = &placed->drawing;
    Shape shape = layout->outline->shape;
    int x = placed->corner.x + column, top = placed->corner.y, below = top + drawing->height;
    if (is_underground(layout) && !drawing_is_roofed(drawing, column))
        fill(layout,
             (Area){x, max_int(layout->ceilings[x - layout->bounds.left], top - HEADROOM - 1), x,
                    top},
             '.');
    for (int y = 0; y < drawing->height; y++)
        put(layout, x, top + y, drawing->cells[y][column]);
    if (shape == SHAPE_RUN && drawing_is_roofed(drawing, column))
        fill(layout, (Area){x, top - distance_to_air(drawing, column, 0) / 2, x, top}, '#');
    int from_edge = distance_to_air(drawing, column, drawing->height - 1);
    bool is_gallery = shape == SHAPE_ROOM && placed->storey.top != layout->placed[0].storey.top;
    if (is_gallery || (shape == SHAPE_RUN && from_edge < TAPER)) {
        int depth = is_gallery ? from_edge > 1 : 2 * from_edge - 1;
        fill(layout, (Area){x, below, x, below + depth - 1}, '#');
        return;
    }
    if (!is_underground(layout))
        fill(layout, (Area){x, below, x, INT_MAX}, '#');
    if (from_edge == 0) {
        int floor = below + pit_depth(layout) - 1;
        fill(layout, (Area){x, below, x, floor}, '.');
        put(layout, x, floor, layout->hazard);
    }
}

static void draw_storey(Layout *layout, int first, int end)
{
    for (int x = 0; x < width_of(layout); x++)
        layout->ceilings[x] = INT_MAX;
    for (const Placed *placed = &layout->placed[first]; placed < &layout->placed[end]; placed++)
        for (int column = 0; column < placed->drawing.width; column++)
            if (!drawing_is_roofed(&placed->drawing, column))
                raise_ceiling(layout, placed, column);
    for (const Placed *placed = &layout->placed[first]; placed < &layout->placed[end]; placed++)
        for (int column = 0; column < placed->drawing.width; column++)
            draw_column(layout, placed, column);
}

// The pattern repeats from the upper floor down, and leaves room to walk in at the bottom.
static void draw_shaft(Layout *layout, const Placed *shaft)
{
    const Drawing *drawing = &shaft->drawing;
    Spot corner = shaft->corner;
    int right = corner.x + drawing->width - 1, floor = corner.y + shaft->shaft_rows;
    fill(layout, (Area){corner.x, corner.y - HEADROOM, right, corner.y}, '.');
    fill(layout, (Area){corner.x, floor, right, floor}, '#');
    FOR_EACH_TILE (x, y, (Area){0, 0, drawing->width - 1, shaft->shaft_rows - 1}) {
        char tile = drawing->cells[y % drawing->height][x];
        bool is_in_way = y >= shaft->shaft_rows - 2 && strchr("#~", tile);
        put(layout, corner.x + x, corner.y + y, (char)(is_in_way ? '.' : tile));
    }
}

// A room's walls are at the ends of each storey, and there is a vault over the highest.
static void dig_room(Layout *layout)
{
    const Outline *outline = layout->outline;
    Area storey = {0};
    for (int first = 0; first < outline->part_count; first = storey_end(outline, first) + 1) {
        storey = layout->placed[first].storey;
        fill(layout, storey, '.');
    }
    for (int row = 1; row <= VAULT_HEIGHT; row++)
        fill(layout,
             (Area){storey.left + row * row / 2, storey.top - row, storey.right - row * row / 2,
                    storey.top},
             '.');
}

static void draw_all(Layout *layout)
{
    const Outline *outline = layout->outline;
    Area bounds = layout->bounds;
    fill(layout, bounds, outline->shape == SHAPE_RUN ? '.' : '#');
    if (outline->shape == SHAPE_ROOM)
        dig_room(layout);
    for (int first = 0; first < outline->part_count; first = storey_end(outline, first) + 1)
        draw_storey(layout, first, storey_end(outline, first));
    for (int i = 0; i < outline->part_count; i++)
        if (part_is_shaft(&outline->parts[i]))
            draw_shaft(layout, &layout->placed[i]);
}

void layout_write(const Outline *outline, Random *random, char hazard, Buffer *rows)
{
    Layout *layout = calloc(1, sizeof *layout);
    if (!layout) {
        rows->failed = true;
        return;
    }
    layout->outline = outline;
    layout->random = random;
    layout->hazard = hazard;
    draw_parts(layout);
    place_all(layout);
    Area *bounds = &layout->bounds;
    int side = outline->shape == SHAPE_RUN ? 0 : BORDER;
    int vault = outline->shape == SHAPE_ROOM ? VAULT_HEIGHT : 0;
    *bounds = (Area){bounds->left - side, bounds->top - side - vault, bounds->right + side,
                     bounds->bottom + side};
    int width = width_of(layout), height = bounds->bottom - bounds->top + 1;
    layout->cells = malloc((size_t)width * height);
    layout->ceilings = malloc(width * sizeof *layout->ceilings);
    rows->failed |= !layout->cells || !layout->ceilings;
    if (!rows->failed)
        draw_all(layout);
    for (int y = 0; y < height && !rows->failed; y++) {
        buffer_add_bytes(rows, layout->cells + y * width, width);
        buffer_add_string(rows, "\n");
    }
    free(layout->cells);
    free(layout->ceilings);
    free(layout);
}
