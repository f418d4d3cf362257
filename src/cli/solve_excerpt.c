#include "cli/solve_excerpt.h"

#include "core/body.h"

enum { COLUMNS = 70, ROWS = 19 };

// As in the editor. No tile is shown as either.
enum { TRAIL_MARK = ':', END_MARK = 'X' };

typedef struct {
    Area area;
    char rows[ROWS][COLUMNS + 1];
} Excerpt;

static Area area_round(const Level *level, Spot spot)
{
    int columns = min_int(COLUMNS, level->width), rows = min_int(ROWS, level->height);
    int left = clamp_int(spot.x - columns / 2, 0, level->width - columns);
    int top = clamp_int(spot.y - rows / 2, 0, level->height - rows);
    return (Area){left, top, left + columns - 1, top + rows - 1};
}

// NULL outside the excerpt.
static char *cell_at(Excerpt *excerpt, int x, int y)
{
    Area area = excerpt->area;
    if (x < area.left || x > area.right || y < area.top || y > area.bottom)
        return NULL;
    return &excerpt->rows[y - area.top][x - area.left];
}

static void draw_trail(Excerpt *excerpt, const Level *level, const Outcome *outcome)
{
    for (int i = 0; i < outcome->trail.count; i++) {
        Point corner = outcome->trail.points[i];
        Spot at = body_spot(&(Body){.x = corner.x, .y = corner.y});
        char *cell = cell_at(excerpt, at.x, at.y);
        if (cell && level_tile(level, at.x, at.y) == TILE_AIR)
            *cell = TRAIL_MARK;
    }
    char *end = cell_at(excerpt, outcome->furthest.x, outcome->furthest.y);
    if (end)
        *end = END_MARK;
}

void solve_print_excerpt(const Level *level, const Outcome *outcome, FILE *out)
{
    Excerpt excerpt = {.area = area_round(level, outcome->furthest)};
    Area area = excerpt.area;
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            *cell_at(&excerpt, x, y) = tile_table[level_tile(level, x, y)].characters[0];
    draw_trail(&excerpt, level, outcome);

    fprintf(out, "      columns %d to %d; '%c' is the route, and '%c' how far it got (%d,%d)\n",
            area.left + 1, area.right + 1, TRAIL_MARK, END_MARK, outcome->furthest.x + 1,
            outcome->furthest.y + 1);
    for (int y = area.top; y <= area.bottom; y++)
        fprintf(out, "%5d %s\n", y + 1, excerpt.rows[y - area.top]);
}
