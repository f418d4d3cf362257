// It is fixed to the level, so it scrolls for next to nothing.
#include "core/boss.h"
#include "view/ground.h"
#include "view/scenery.h"

enum {
    PROP_GAP_TILES = 3, // the least between one and the next
    PIT_ROWS = 4,       // over which a bottomless fall fades to black, at the small size
    PIT_SEARCH_TILES = 100,
    LANDMARK_SEARCH_TILES = 40,
    LANDMARK_MOST_COINS = 400, // that are tried as its place
    LANDMARK_DROP_TILES = 5,
};

// The tiles that a sheet covers, standing with its left end in the tile `foot`.
static Area tiles_covered(const Sheet *sheet, int scale, Spot foot)
{
    return (Area){foot.x, foot.y - (sheet->art.height - 1) / scale,
                  foot.x + (sheet->width - 1) / (2 * scale), foot.y};
}

// How badly scenery would stand there: hidden by ground, muddled with other things, or in mid-air.
static int misfit(const Level *level, Area tiles)
{
    int sum = 0;
    for (int x = tiles.left; x <= tiles.right; x++) {
        sum += level_tile(level, x, tiles.bottom + 1) == TILE_BLOCK ? 0 : 2;
        for (int y = tiles.top; y <= tiles.bottom; y++) {
            Tile tile = level_tile(level, x, y);
            sum += tile == TILE_AIR || tile == TILE_COIN ? 0 : 3;
        }
    }
    return sum;
}

// Coins mark the way, so the floor under one is sure to be seen.
Rect setting_place_landmark(const Brush *brush, const Level *level)
{
    const Drawing *drawing = theme_drawing(brush->theme, DRAWING_LANDMARK);
    const Sheet *sheet = brush_sheet(brush, DRAWING_LANDMARK);
    Rect best = {0};
    if (drawing->slowness || !sheet->art.height)
        return best;
    const bool is_tall = level->height > level->width;
    const int scale = brush->view.scale, length = is_tall ? level->height : level->width;
    const int aim = length * drawing->at_percent / 100,
              breadth = level->width + level->height - length;
    int least = INT32_MAX, tries = LANDMARK_MOST_COINS;
    for (int i = 0; i < 2 * LANDMARK_SEARCH_TILES * breadth && tries > 0; i++) {
        int away = (i / breadth + 1) / 2, along = aim + (i / breadth % 2 ? away : -away);
        Spot coin = is_tall ? (Spot){i % breadth, along} : (Spot){along, i % breadth};
        if (level_tile(level, coin.x, coin.y) != TILE_COIN)
            continue;
        tries--;
        int width = sheet->width / (2 * scale) + 1;
        for (int place = 0; place < (width + 1) * LANDMARK_DROP_TILES; place++) {
            Spot foot = {coin.x - place % (width + 1), coin.y + place / (width + 1)};
            int cost = 3 * misfit(level, tiles_covered(sheet, scale, foot)) + away;
            if (cost < least)
                best = (Rect){foot.x * 2 * scale, (foot.y + 1) * scale - sheet->art.height,
                              sheet->width, sheet->art.height};
            least = min_int(least, cost);
        }
    }
    return best;
}

// On bare floors only, and out of a boss's arena, so that none is taken for anything that matters.
// Each stretch of a floor gets the first place in it that has room.
static void draw_props(const Brush *brush, const Level *level, const Indoors *indoors, int name,
                       Rect landmark)
{
    const Sheet *sheet = brush_sheet(brush, name);
    const int scale = brush->view.scale;
    const Area seen = viewport_tiles(&brush->view),
               size = tiles_covered(sheet, scale, (Spot){0, 0});
    const int spacing = 2 * size.right + PROP_GAP_TILES, play = size.right + 1;
    for (int slot = max_int(0, seen.left - 1) / spacing; slot * spacing <= seen.right + 1; slot++) {
        for (int y = seen.top; y <= seen.bottom - size.top && sheet->art.height; y++) {
            int noise = noise_at(slot, y);
            for (int i = 0; i < play; i++) {
                Spot foot = {slot * spacing + (noise + i) % play, y};
                Rect cells = {foot.x * 2 * scale, (y + 1) * scale - sheet->art.height, sheet->width,
                              sheet->art.height};
                if (level_tile(level, foot.x, y + 1) != TILE_BLOCK ||
                    level_tile(level, foot.x, y) != TILE_AIR ||
                    misfit(level, tiles_covered(sheet, scale, foot)) || rects_meet(cells, landmark))
                    continue;
                if (!arena_holds(&level->arena, (Point){foot.x + play / 2.0, y + 0.5}) &&
                    indoors_at(indoors, foot.x, y) == (name == DRAWING_INDOOR_PROPS))
                    brush_picture_apart(brush, name, (Spot){cells.x, (y + 1) * scale - 1},
                                        noise >> 8);
                break;
            }
        }
    }
}

// One of the 256 colours, with `parts` of `whole` of its light.
static uint8_t darkened(int colour, int parts, int whole)
{
    enum { CUBE = 16, GREYS = 232, DARK_GREY = 233 };
    if (colour < CUBE || parts <= 0)
        return CUBE;
    if (colour >= GREYS)
        return (uint8_t)(GREYS + (colour - GREYS) * parts / whole);
    int darker = 0;
    for (int place = 1; place <= 36; place *= 6)
        darker += ((colour - CUBE) / place % 6 * parts * 2 + whole / 2) / (2 * whole) * place;
    return (uint8_t)(darker ? CUBE + darker : DARK_GREY);
}

// The top of the empty air that runs down out of the level in this column, but no higher than
// `highest`. Past `lowest` if there is a floor.
static int top_of_pit(const Level *level, int x, int highest, int lowest)
{
    int y = level->height;
    if (y - lowest > PIT_SEARCH_TILES)
        return lowest + 1;
    while (y >= highest && !tile_is(ground_tile(level, x, y),
                                    TRAIT_SOLID | TRAIT_PLATFORM | TRAIT_HAZARD | TRAIT_WATER))
        y--;
    return y == level->height ? INT16_MAX : y + 1;
}

void setting_darken_pits(const Brush *brush, const Level *level)
{
    const Viewport *view = &brush->view;
    if (brush->detail != DETAIL_FULL || brush->canvas->depth != COLOURS_256)
        return;
    const int rows = PIT_ROWS * view->scale, end = view->top + view->area.height;
    const int black = min_int(end, (level->height + 1) * view->scale) - 1;
    const int highest = floor_divide(black - rows + 1, view->scale);
    for (int column = view->left; column < view->left + view->area.width; column++) {
        const int x = floor_divide(column, 2 * view->scale);
        int row = top_of_pit(level, x, highest, viewport_tiles(view).bottom) * view->scale;
        for (row = max_int(row, max_int(black - rows + 1, view->top)); row < end; row++) {
            Cell *cell = brush_cell(brush, column, row);
            if (cell)
                cell->ink.bg = darkened(cell->ink.bg, black - row, rows);
        }
    }
}

static void draw_wall(const Brush *brush, Spot tile)
{
    const int scale = brush->view.scale;
    for (int i = 0; i < 2 * scale * scale; i++) {
        Spot cell = {tile.x * 2 * scale + i / scale, tile.y * scale + i % scale};
        ArtCell wall = brush_texture(brush, DRAWING_WALL, cell, PAINT_WALL);
        // Without colour nothing can be dim, so there it is blank.
        brush_put(brush, cell.x, cell.y, brush->canvas->depth == COLOURS_NONE ? ' ' : wall.glyph,
                  wall.paint);
    }
}

void setting_draw(const Brush *brush, const Level *level, Rect landmark)
{
    enum { MARGIN_TILES = LANDMARK_MAX_COLUMNS / 2 }; // for props that reach into view
    if (brush->detail != DETAIL_FULL)
        return;
    Brush distant = *brush;
    distant.is_distant = true;
    Area tiles = viewport_tiles(&brush->view);
    Indoors indoors;
    indoors_survey(&indoors, level,
                   (Area){tiles.left - MARGIN_TILES, tiles.top, tiles.right + MARGIN_TILES,
                          tiles.bottom + MARGIN_TILES / 2});
    FOR_EACH_TILE (x, y, tiles)
        if (indoors_at(&indoors, x, y))
            draw_wall(&distant, (Spot){x, y});
    if (brush->canvas->depth == COLOURS_NONE)
        return;
    draw_props(&distant, level, &indoors, DRAWING_PROPS, landmark);
    draw_props(&distant, level, &indoors, DRAWING_INDOOR_PROPS, landmark);
    if (landmark.width)
        brush_picture_apart(&distant, DRAWING_LANDMARK,
                            (Spot){landmark.x, landmark.y + landmark.height - 1}, 0);
}
