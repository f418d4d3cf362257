#include "view/wall.h"

#include "view/backdrop.h"
#include "view/ground.h"

enum {
    ORNAMENT_TILES = 4, // its width and height, at most
    ORNAMENT_SPACING_TILES = 9,
};

static Paint wall_paint(uint8_t line, uint8_t fill)
{
    return (Paint){.fg = line, .bg = fill, .basic = BASIC_BLUE};
}

static bool shows_sky(const Level *level, const Indoors *indoors, Area tiles)
{
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (ground_tile(level, x, y) != TILE_BLOCK && !indoors_at(indoors, x, y))
                return true;
    return false;
}

// Without colour nothing can be dim, so there it is blank.
static void draw_stretch(const Brush *brush, int left, int end, int y)
{
    const Wall *wall = &brush->theme->wall;
    const Sheet *sheet = motif_sheet(wall->pattern, 1);
    int scale = brush->view.scale;
    for (int row = y * scale; row < (y + 1) * scale; row++) {
        const char *glyphs = sheet->rows[wrap_int(row, max_int(sheet_height(sheet), 1))];
        brush_texture(brush, (Spot){left * 2 * scale, row}, (end - left) * 2 * scale,
                      brush->canvas->depth == COLOURS_NONE ? " " : glyphs,
                      wall_paint(wall->line, wall->fill));
    }
}

static bool has_room_for_ornament(const Level *level, const Indoors *indoors, Spot foot)
{
    for (int x = foot.x; x < foot.x + ORNAMENT_TILES; x++) {
        if (ground_tile(level, x, foot.y + 1) != TILE_BLOCK)
            return false;
        for (int y = foot.y; y > foot.y - ORNAMENT_TILES; y--)
            if (level_tile(level, x, y) != TILE_AIR || !indoors_at(indoors, x, y))
                return false;
    }
    return true;
}

// On bare floors only, where they cannot hide or be taken for anything that matters.
static void draw_ornaments(const Brush *brush, const Level *level, const Indoors *indoors,
                           Area tiles)
{
    const Wall *wall = &brush->theme->wall;
    int scale = brush->view.scale;
    const Sheet *sheet = motif_sheet(wall->ornament, scale);
    for (int slot = max_int(0, tiles.left) / ORNAMENT_SPACING_TILES;
         slot * ORNAMENT_SPACING_TILES <= tiles.right; slot++) {
        for (int y = tiles.top; y < tiles.bottom + ORNAMENT_TILES; y++) {
            int luck = (int)(hash_mix((uint64_t)slot, (uint64_t)y) >> 40);
            Spot foot = {slot * ORNAMENT_SPACING_TILES +
                             luck % (ORNAMENT_SPACING_TILES - ORNAMENT_TILES),
                         y};
            Spot at = {foot.x * 2 * scale, (y + 1) * scale - sheet_height(sheet)};
            if (has_room_for_ornament(level, indoors, foot))
                brush_sheet(brush, sheet, at, luck >> 8, wall_paint(wall->ornament_line, 0));
        }
    }
}

void wall_draw_with_backdrop(const Brush *brush, const Level *level, Indoors *indoors, int rise)
{
    const Wall *wall = &brush->theme->wall;
    if (brush->detail != DETAIL_FULL || !wall->pattern) {
        backdrop_draw(brush, rise);
        return;
    }
    Area tiles = viewport_tiles(&brush->view);
    indoors_survey(indoors, level,
                   (Area){tiles.left - ORNAMENT_TILES, tiles.top - ORNAMENT_TILES,
                          tiles.right + ORNAMENT_TILES, tiles.bottom + ORNAMENT_TILES});
    if (shows_sky(level, indoors, tiles))
        backdrop_draw(brush, rise);

    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; (x = indoors_next(indoors, x, tiles.right, y)) <= tiles.right;) {
            int left = x;
            while (x <= tiles.right && indoors_at(indoors, x, y))
                x++;
            draw_stretch(brush, left, x, y);
        }
    }
    if (wall->ornament && brush->canvas->depth != COLOURS_NONE)
        draw_ornaments(brush, level, indoors, tiles);
}
