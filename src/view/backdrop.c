// Layers slide sideways only, by a column for every 4, 8 or 16 of the camera's. So they move in
// the same frames as the ground does, and a shifted row carries them along at no extra cost.
#include "view/backdrop.h"

#include <stdlib.h>
#include <string.h>

enum {
    NOMINAL_ROWS = 22,
    STEPS = 4, // heights are in quarters of a row, which picks the glyph of an outline
    CAP_ROWS = 2,
    MARK_RARITY = 23,
};

// clang-format off
static const Sheet motifs[MOTIF_COUNT][2] = {
    [MOTIF_STAR] = {{.rows = {"."}}, {.width = 1, .rows = {"' . + `"}}},
    [MOTIF_CLOUD] = {
        {.rows = {"     .--.      ",
                  "  .-(    ).-.  ",
                  " (___.__)____) "}},
        {.rows = {"   .-.   ",
                  " _(   )_ ",
                  "(___.___)"}}},
    [MOTIF_STREAK] = {
        {.rows = {"    ___.--.___    ",
                  "--'--------.__`---"}},
        {.rows = {"__.---.____"}}},
    [MOTIF_SUN] = {
        {.rows = {"    .------.    ",
                  "  .'        `.  ",
                  " /            \\ ",
                  "|--------------|",
                  "|- ---- --- ---|",
                  " \\- -- - -- - / "}}},
    [MOTIF_EARTH] = {
        {.rows = {"  .-'--.  ",
                  " /(_ ,-.\\ ",
                  "|  _)(  ,|",
                  " \\ \\( `'/ ",
                  "  `-..-'  "}}},
    [MOTIF_AURORA] = {
        {.rows = {"        .,|,.                  .",
                  "  .,|'|'|'|'|'|,.        .,|'|'|",
                  "|'|'|'        `'|'|,|,|'|'|'    ",
                  "'                 `'|'|'        "}}},
    [MOTIF_CHAIN] = {
        {.rows = {" |", " |", " |", "(_"}},
        {.rows = {"  |  ", " _|_ ", "/___\\"}}},
};
// clang-format on

// One layer's frame: the area, with row 0 at the top and column 0 where the layer has slid to.
typedef struct {
    Brush brush;
    int seed;
} Layer;

static Layer layer_of(const Brush *brush, int slowness, int seed)
{
    Layer layer = {.brush = *brush, .seed = seed};
    layer.brush.view.left = slowness ? floor_int((double)brush->view.left / slowness) : 0;
    layer.brush.view.top = 0;
    return layer;
}

static int grown(const Layer *layer, int size)
{
    return size * max_int(layer->brush.view.area.height, NOMINAL_ROWS / 2) / NOMINAL_ROWS;
}

// From `least` to `most`, always the same for the same layer, slot and question.
static int pick(const Layer *layer, int slot, int question, int least, int most)
{
    uint64_t hash = hash_mix(hash_mix((uint64_t)layer->seed, (uint64_t)slot), (uint64_t)question);
    return least + (int)((uint32_t)hash % (uint32_t)(most - least + 1));
}

static Paint distant(uint8_t line, uint8_t fill)
{
    return (Paint){.fg = line, .bg = fill, .basic = BASIC_BLUE};
}

static void draw_sky(const Brush *brush)
{
    Rect area = brush->view.area;
    for (int y = 0; y < area.height; y++) {
        int band = brush->detail == DETAIL_FULL ? y * SKY_BANDS / area.height : 0;
        Paint sky = distant(paint_table[PAINT_GREY].fg, brush->theme->sky[band]);
        Ink ink = paint_ink(sky, 0, brush->canvas->depth, brush->detail);
        canvas_fill(brush->canvas, area.x, area.y + y, area.width, 1, ' ', ink);
    }
}

static void draw_motif(const Layer *layer, const Scatter *scatter, int slot, int column)
{
    const Sheet *sheets = motifs[scatter->motif];
    const Sheet *sheet = &sheets[sheets[1].rows[0] ? pick(layer, slot, 0, 0, 1) : 0];
    int row = pick(layer, slot, 1, grown(layer, scatter->highest), grown(layer, scatter->lowest));
    Paint paint = distant(scatter->line, scatter->fill);
    brush_sheet(&layer->brush, sheet, (Spot){column, row}, pick(layer, slot, 2, 0, 3), paint);
}

static void draw_scatter(const Layer *layer, const Scatter *scatter)
{
    const Viewport *view = &layer->brush.view;
    if (!scatter->spacing) {
        draw_motif(layer, scatter, 0, view->area.width * 2 / 3);
        return;
    }
    int first = floor_int((double)view->left / scatter->spacing) - 2;
    for (int slot = first; slot * scatter->spacing < view->left + view->area.width; slot++) {
        int jitter = pick(layer, slot, 3, 0, scatter->spacing / 2);
        draw_motif(layer, scatter, slot, slot * scatter->spacing + jitter);
    }
}

// How far a shape has fallen from its summit, `away` half-columns from its middle.
static int drop_steps(RidgeShape shape, int away, int rise_steps, int spacing)
{
    switch (shape) {
    case RIDGE_HILLS:
        return rise_steps * away * away / (spacing * spacing * 3 / 2);
    case RIDGE_CRATERS:
        return away < 8 ? STEPS / 2 : (away - 8) * STEPS / 4;
    case RIDGE_TOWERS:
        return away < spacing * 2 / 3 ? 0 : rise_steps;
    case RIDGE_STALACTITES:
        return away * STEPS / 2;
    default:
        return away * STEPS / 3;
    }
}

// The highest of the shapes that stand near a column, or else the plain.
static int ridge_steps(const Layer *layer, const Ridge *ridge, int column)
{
    int spacing = grown(layer, ridge->spacing), base = grown(layer, ridge->base) * STEPS;
    int here = floor_int((double)column / spacing), highest = base;
    for (int slot = here - 1; slot <= here + 1; slot++) {
        int middle = slot * spacing + pick(layer, slot, 0, spacing / 4, spacing * 3 / 4);
        int top = pick(layer, slot, 1, grown(layer, ridge->low), grown(layer, ridge->high)) * STEPS;
        int away = 2 * abs(column - middle);
        highest = max_int(highest, top - drop_steps(ridge->shape, away, top - base, spacing));
    }
    return highest;
}

// The glyph for the top of a column, from its height and its neighbours'.
static char outline_glyph(const Ridge *ridge, int before, int here, int after)
{
    bool hangs = ridge->shape == RIDGE_STALACTITES;
    if (ridge->shape == RIDGE_TOWERS)
        return '_';
    if (here - before > 1 && here - after > 1)
        return hangs ? '\'' : '^';
    if (abs(after - before) > STEPS)
        return (after > before) != hangs ? '/' : '\\';
    return hangs ? '-' : "_.-'"[here % STEPS];
}

static void draw_ridge(const Layer *layer, const Ridge *ridge)
{
    const Viewport *view = &layer->brush.view;
    int last_row = view->area.height - 1;
    int snow_line = grown(layer, (ridge->low + ridge->high) / 2 - CAP_ROWS);
    int before = ridge_steps(layer, ridge, view->left - 1);
    int here = ridge_steps(layer, ridge, view->left);
    for (int column = view->left; column < view->left + view->area.width; column++) {
        int after = ridge_steps(layer, ridge, column + 1), top = here / STEPS;
        for (int height = 0; height <= top; height++) {
            bool capped = ridge->cap && height > snow_line;
            Paint paint = distant(ridge->line, capped ? ridge->cap : ridge->fill);
            char glyph = ' ';
            if (height == top) {
                glyph = outline_glyph(ridge, before, here, after);
                paint.bg = 0;
            } else if (ridge->shape == RIDGE_TOWERS && height >= min_int(before, after) / STEPS) {
                glyph = '|';
            } else if (ridge->marks && pick(layer, column, height, 0, MARK_RARITY) == 0) {
                glyph = ridge->marks[wrap_int(column, (int)strlen(ridge->marks))];
            }
            int row = ridge->shape == RIDGE_STALACTITES ? height : last_row - height;
            brush_put(&layer->brush, column, row, glyph, paint);
        }
        before = here;
        here = after;
    }
}

void backdrop_draw(const Brush *brush)
{
    draw_sky(brush);
    if (brush->detail != DETAIL_FULL)
        return;
    const Theme *theme = brush->theme;
    for (int i = 0; i < THEME_MAX_SCATTERS && theme->scatters[i].motif; i++) {
        Layer layer = layer_of(brush, theme->scatters[i].slowness, i);
        draw_scatter(&layer, &theme->scatters[i]);
    }
    for (int i = 0; i < THEME_MAX_RIDGES && theme->ridges[i].shape; i++) {
        Layer layer = layer_of(brush, theme->ridges[i].slowness, THEME_MAX_SCATTERS + i);
        draw_ridge(&layer, &theme->ridges[i]);
    }
}
