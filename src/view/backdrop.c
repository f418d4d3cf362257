// Layers slide sideways only, and in the same frames as the ground, so that a shifted row carries
// them along. A row that holds things moving at two speeds is dear to send, so the rows where most
// play is hold only a layer that keeps pace with the ground.
#include "view/backdrop.h"

#include <stdlib.h>
#include <string.h>

enum {
    NOMINAL_ROWS = 22,
    STEPS = 4, // heights are in quarters of a row, which picks the glyph of an outline
    CAP_ROWS = 2,
    MARK_RARITY = 17,
    VARIANTS = 11, // and one more: a multiple of any sheet's frame count
};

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

void backdrop_draw_sky(const Brush *brush)
{
    const Theme *theme = brush->theme;
    Rect area = brush->view.area;
    for (int y = 0; y < area.height; y++) {
        uint8_t colour = brush->detail == DETAIL_FULL ? theme->sky[y * SKY_BANDS / area.height]
                                                      : theme->bare_sky;
        Paint sky = distant(paint_table[PAINT_GREY].fg, colour);
        Ink ink = paint_ink(sky, 0, brush->canvas->depth, brush->detail);
        canvas_fill(brush->canvas, area.x, area.y + y, area.width, 1, ' ', ink);
    }
}

static void draw_motif(const Layer *layer, const Scatter *scatter, int slot, int column)
{
    const Sheet *sheet = motif_sheet(scatter->motif, layer->brush.view.scale);
    int row = pick(layer, slot, 1, grown(layer, scatter->highest), grown(layer, scatter->lowest));
    Paint paint = distant(scatter->line, scatter->fill);
    brush_sheet(&layer->brush, sheet, (Spot){column, row}, pick(layer, slot, 2, 0, VARIANTS),
                paint);
}

static void draw_scatter(const Layer *layer, const Scatter *scatter)
{
    const Viewport *view = &layer->brush.view;
    if (!scatter->spacing) {
        draw_motif(layer, scatter, 0, view->area.width * 2 / 3);
        return;
    }
    int spacing = scatter->spacing + (view->scale - 1) * scatter->spacing / 2;
    int first = floor_int((double)view->left / spacing) - 2;
    for (int slot = first; slot * spacing < view->left + view->area.width; slot++)
        draw_motif(layer, scatter, slot, slot * spacing + pick(layer, slot, 3, 0, spacing / 2));
}

// How far a shape has fallen from its summit, so many columns away.
static int drop_steps(RidgeShape shape, int away, int rise_steps, int spacing)
{
    switch (shape) {
    case RIDGE_HILLS:
        return rise_steps * away * (away + spacing / 2) * 2 / (spacing * spacing);
    case RIDGE_CRATERS:
        return max_int(0, away - spacing / 12) * 3 / 5 * STEPS;
    case RIDGE_TOWERS:
        return away < spacing / 3 ? 0 : rise_steps;
    case RIDGE_STALACTITES:
        return away * STEPS;
    default:
        return (away - away / 4) * STEPS; // a ledge now and then makes it craggy
    }
}

// A place on a skyline.
typedef struct {
    int steps;
    int from_summit; // in columns; negative to its left
    int summit_steps;
} Crest;

// At the left edge of a column: the highest of the shapes that stand near, or else the plain.
static Crest crest_at(const Layer *layer, const Ridge *ridge, int column)
{
    int spacing = grown(layer, ridge->spacing), base = grown(layer, ridge->base) * STEPS;
    int here = floor_int((double)column / spacing);
    Crest crest = {.steps = base};
    for (int slot = here - 1; slot <= here + 1; slot++) {
        int from = column - slot * spacing - pick(layer, slot, 0, spacing / 4, spacing * 3 / 4);
        int top = pick(layer, slot, 1, grown(layer, ridge->low), grown(layer, ridge->high)) * STEPS;
        int away = from > 0 ? from - 1 : -from; // a summit is a column wide
        int steps = top - drop_steps(ridge->shape, away, top - base, spacing);
        if (steps > crest.steps)
            crest = (Crest){.steps = steps, .from_summit = from, .summit_steps = top};
    }
    return crest;
}

static char outline_glyph(const Ridge *ridge, Crest left, Crest right)
{
    bool hangs = ridge->shape == RIDGE_STALACTITES;
    if (!left.summit_steps && !right.summit_steps)
        return ' '; // a straight line would pass for a platform
    if (ridge->shape == RIDGE_HILLS)
        return " ,.."[min_int(left.steps, right.steps) % STEPS];
    if (ridge->shape == RIDGE_TOWERS)
        return left.from_summit == 1 ? '|' : ' ';
    if (left.steps == right.steps)
        return "_'"[hangs];
    return (right.steps > left.steps) != hangs ? '/' : '\\';
}

static char tower_glyph(const Layer *layer, const Ridge *ridge, Crest crest, int column, int height)
{
    int away = abs(crest.from_summit);
    if (crest.summit_steps && away == grown(layer, ridge->spacing) / 3 - 1)
        return '|';
    bool window = crest.summit_steps && away % 3 == 0 && height % 2 == 0;
    return window && pick(layer, column, height, 0, 2) ? *ridge->marks : ' ';
}

// What lies `height` rows up a column, below the outline.
static void draw_face(const Layer *layer, const Ridge *ridge, Crest crest, Spot at, int height)
{
    int below_summit = crest.summit_steps / STEPS - height, ragged = wrap_int(at.x, 3) == 0;
    bool shaded = ridge->shade && crest.summit_steps && crest.from_summit > below_summit / 3;
    bool capped =
        ridge->cap && crest.summit_steps && below_summit <= grown(layer, CAP_ROWS) + ragged;
    Paint paint = distant(ridge->line, capped ? ridge->cap : shaded ? ridge->shade : ridge->fill);
    char glyph = ' ';
    if (ridge->shape == RIDGE_TOWERS) {
        glyph = tower_glyph(layer, ridge, crest, at.x, height);
    } else if (ridge->marks && pick(layer, at.x, height, 0, MARK_RARITY) == 0) {
        glyph = ridge->marks[wrap_int(at.x, (int)strlen(ridge->marks))];
    }
    brush_put(&layer->brush, at.x, at.y, glyph, paint);
}

static void draw_ridge(const Layer *layer, const Ridge *ridge)
{
    const Viewport *view = &layer->brush.view;
    bool hangs = ridge->shape == RIDGE_STALACTITES;
    Crest left = crest_at(layer, ridge, view->left);
    for (int column = view->left; column < view->left + view->area.width; column++) {
        Crest right = crest_at(layer, ridge, column + 1);
        Crest lower = left.steps < right.steps ? left : right;
        Spot at = {column, hangs ? 0 : view->area.height - 1};
        for (int height = 0; height < lower.steps / STEPS; height++, at.y += hangs ? 1 : -1)
            draw_face(layer, ridge, lower, at, height);
        brush_put(&layer->brush, at.x, at.y, outline_glyph(ridge, left, right),
                  distant(ridge->line, 0));
        left = right;
    }
}

static void draw_ridge_motifs(const Layer *layer, const Ridge *ridge)
{
    const Viewport *view = &layer->brush.view;
    const Sheet *sheet = motif_sheet(ridge->motif, view->scale);
    int spacing = ridge->motif_spacing * view->scale;
    int first = floor_int((double)view->left / spacing) - 1;
    for (int slot = first; slot * spacing < view->left + view->area.width; slot++) {
        int column = slot * spacing + pick(layer, slot, 2, 0, spacing - sheet->width);
        int ground = crest_at(layer, ridge, column + sheet->width / 2).steps / STEPS;
        Spot at = {column, view->area.height - ground - sheet_height(sheet)};
        brush_sheet(&layer->brush, sheet, at, pick(layer, slot, 3, 0, VARIANTS),
                    distant(ridge->line, ridge->fill));
    }
}

void backdrop_draw(const Brush *brush)
{
    backdrop_draw_sky(brush);
    if (brush->detail != DETAIL_FULL)
        return;
    const Theme *theme = brush->theme;
    for (int i = 0; i < THEME_MAX_SCATTERS && theme->scatters[i].motif; i++) {
        Layer layer = layer_of(brush, theme->scatters[i].slowness, i);
        draw_scatter(&layer, &theme->scatters[i]);
    }
    // Without colour nothing can be dim, and a skyline would tangle with the level.
    if (brush->canvas->depth == COLOURS_NONE)
        return;
    for (int i = 0; i < THEME_MAX_RIDGES && theme->ridges[i].shape; i++) {
        Layer layer = layer_of(brush, theme->ridges[i].slowness, THEME_MAX_SCATTERS + i);
        draw_ridge(&layer, &theme->ridges[i]);
        if (theme->ridges[i].motif)
            draw_ridge_motifs(&layer, &theme->ridges[i]);
    }
    Layer field = layer_of(brush, theme->field.slowness, -1);
    if (theme->field.motif)
        draw_scatter(&field, &theme->field);
}
