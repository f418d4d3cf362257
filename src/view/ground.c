#include "view/ground.h"

#include <string.h>

enum {
    TUFT_RARITY = 5
};

// Which sides of a block are open.
typedef struct {
    bool top, left, right;
    bool deep;  // far from any air
    Tile above; // a slope's surface carries on into the block below it
} Sides;

bool ground_is_soil(Tile tile)
{
    return tile == TILE_BLOCK || tile_is(tile, TRAIT_SLOPE);
}

static bool is_firm(Tile tile)
{
    return tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_CHANGES);
}

Tile ground_tile(const Level *level, int x, int y)
{
    if (y < level->height)
        return level_tile(level, x, y);
    Tile last = level_tile(level, x, level->height - 1);
    if (last == TILE_LAVA)
        return TILE_LAVA;
    return is_firm(last) ? TILE_BLOCK : TILE_AIR;
}

static bool covers(const Level *level, int x, int y)
{
    Tile tile = ground_tile(level, x, y);
    return is_firm(tile) || tile == TILE_LAVA;
}

static Sides sides_of(const Level *level, int x, int y, int scale)
{
    Sides sides = {.top = !covers(level, x, y - 1),
                   .left = !is_firm(ground_tile(level, x - 1, y)),
                   .right = !is_firm(ground_tile(level, x + 1, y)),
                   .above = ground_tile(level, x, y - 1)};
    sides.deep = !sides.top && !sides.left && !sides.right && !tile_is(sides.above, TRAIT_SLOPE) &&
                 covers(level, x, y + 1) && (scale > 1 || covers(level, x, y - 2));
    return sides;
}

char ground_texture(const char *glyphs, int column)
{
    return glyphs[wrap_int(column, (int)strlen(glyphs))];
}

// How many columns a cell lies behind the surface of a slope whose tile starts `rows` above it.
static int columns_into_slope(Tile slope, int scale, int x, int rows)
{
    int along = slope == TILE_SLOPE_UP ? x : 2 * scale - 1 - x;
    return along - 2 * (scale - 1 - rows);
}

static void draw_cell(const Brush *brush, Tile tile, const Sides *sides, Spot at, int x, int y)
{
    const Soil *soil = &brush->theme->soil;
    int scale = brush->view.scale, column = at.x + x, row = at.y + y;
    bool top = sides->top && y == 0, fringe = sides->top && y == 1;
    if (tile != TILE_BLOCK || tile_is(sides->above, TRAIT_SLOPE)) {
        int inside = tile != TILE_BLOCK ? columns_into_slope(tile, scale, x, y)
                                        : columns_into_slope(sides->above, scale, x, y + scale);
        Paint surface = {.fg = soil->top.bg, .basic = soil->top.basic % BASIC_FILLED, .bold = true};
        if (inside == 0)
            brush_put(brush, column, row, tile == TILE_SLOPE_UP ? '/' : '\\', surface);
        if (inside <= 0)
            return;
        top = inside <= (tile == TILE_BLOCK ? 2 : 3);
        fringe = false;
    }

    Paint paint = top ? soil->top : sides->deep ? soil->deep : soil->rock;
    const char *const *rock = sides->deep ? soil->deep_glyphs : soil->rock_glyphs;
    char glyph = ground_texture(top      ? soil->top_glyphs
                                : fringe ? soil->fringe_glyphs
                                         : rock[wrap_int(row, ROCK_ROWS)],
                                column);
    // Two edges would leave nothing of a small block.
    bool has_edges = tile == TILE_BLOCK && (scale > 1 || !sides->left || !sides->right);
    if (brush->detail == DETAIL_LEAN)
        glyph = '#';
    else if (has_edges && sides->left && x == 0)
        glyph = soil->edge_glyphs[0];
    else if (has_edges && sides->right && x == 2 * scale - 1)
        glyph = soil->edge_glyphs[1];
    brush_put(brush, column, row, glyph, paint);
}

static void draw_tuft(const Brush *brush, Spot at)
{
    const Soil *soil = &brush->theme->soil;
    int luck = (int)(hash_mix((uint64_t)at.x, (uint64_t)at.y) >> 40);
    if (soil->tuft_glyphs && luck % TUFT_RARITY == 0) {
        Paint paint = {.fg = soil->top.fg, .basic = soil->top.basic % BASIC_FILLED};
        brush_put(brush, at.x + 1, at.y - 1, ground_texture(soil->tuft_glyphs, luck), paint);
    }
}

void ground_draw(const Brush *brush, const Level *level, Spot tile)
{
    int scale = brush->view.scale;
    Spot at = {tile.x * 2 * scale, tile.y * scale};
    Tile kind = ground_tile(level, tile.x, tile.y);
    Sides sides = sides_of(level, tile.x, tile.y, scale);
    for (int y = 0; y < scale; y++)
        for (int x = 0; x < 2 * scale; x++)
            draw_cell(brush, kind, &sides, at, x, y);
    if (kind == TILE_BLOCK && sides.above == TILE_AIR && brush->detail == DETAIL_FULL && scale > 1)
        draw_tuft(brush, at);
}

void ground_draw_outside(const Brush *brush, const Level *level, Spot tile)
{
    int scale = brush->view.scale;
    for (int row = tile.y * scale; row < (tile.y + 1) * scale; row++) {
        for (int column = tile.x * 2 * scale; column < (tile.x + 1) * 2 * scale; column++) {
            bool beside = tile.x < 0 || tile.x >= level->width;
            Paint paint = paint_table[PAINT_OUTSIDE];
            char glyph = ground_texture(".     ", column + 3 * row);
            if (beside && (column == -1 || column == level->width * 2 * scale)) {
                glyph = '|';
                paint.fg = paint_table[PAINT_GREY].fg;
            } else if (brush->detail == DETAIL_LEAN) {
                glyph = ' ';
            }
            brush_put(brush, column, row, glyph, paint);
        }
    }
}
