#include "view/brush.h"

#include <string.h>

Brush brush_clipped(const Brush *brush, Rect picture)
{
    const Viewport *view = &brush->view;
    int left = max_int(picture.x, view->left), top = max_int(picture.y, view->top);
    int right = min_int(picture.x + picture.width, view->left + view->area.width);
    int bottom = min_int(picture.y + picture.height, view->top + view->area.height);
    Brush clipped = *brush;
    clipped.view.left = left;
    clipped.view.top = top;
    clipped.view.area = (Rect){view->area.x + left - view->left, view->area.y + top - view->top,
                               right - left, bottom - top};
    return clipped;
}

void brush_put(const Brush *brush, int column, int row, char glyph, Paint paint)
{
    const Viewport *view = &brush->view;
    int x = column - view->left, y = row - view->top;
    if (x < 0 || y < 0 || x >= view->area.width || y >= view->area.height)
        return;
    x += view->area.x;
    y += view->area.y;
    Canvas *canvas = brush->canvas;
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    Cell *cell = canvas_at(canvas, x, y);
    cell->glyph = (uint32_t)glyph;
    cell->ink = paint_ink(paint, cell->ink.bg, canvas->depth, brush->detail);
}

void brush_texture(const Brush *brush, Spot at, int count, const char *glyphs, Paint paint)
{
    const Viewport *view = &brush->view;
    Canvas *canvas = brush->canvas;
    Rect area = view->area;
    int y = area.y + at.y - view->top, shift = area.x - view->left;
    if (y < max_int(area.y, 0) || y >= min_int(area.y + area.height, canvas->height))
        return;
    int x = max_int(at.x + shift, max_int(area.x, 0));
    int end = min_int(at.x + shift + count, min_int(area.x + area.width, canvas->width));
    Ink ink = paint_ink(paint, 0, canvas->depth, brush->detail);
    for (int next = wrap_int(x - shift, (int)strlen(glyphs)); x < end; x++) {
        *canvas_at(canvas, x, y) = (Cell){.glyph = (uint32_t)glyphs[next], .ink = ink};
        next = glyphs[next + 1] ? next + 1 : 0;
    }
}

static char mirrored(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}`'dbLJ";
    const char *found = strchr(pairs, glyph);
    if (!found)
        return glyph;
    return pairs[(found - pairs) ^ 1];
}

// The glyphs that show of one row of a frame.
typedef struct {
    const char *glyphs;
    int first, end;
} Strip;

static Strip strip_of(const Sheet *sheet, int frame, int y)
{
    int width = sheet->width;
    int frame_count = ((int)strlen(sheet->rows[y]) + 1) / (width + 1);
    Strip strip = {.glyphs = sheet->rows[y] + wrap_int(frame, frame_count) * (width + 1),
                   .end = width};
    strip.first = (int)strspn(strip.glyphs, " ");
    while (strip.end > 0 && strip.glyphs[strip.end - 1] == ' ')
        strip.end--;
    return strip;
}

void brush_sheet(const Brush *brush, const Sheet *sheet, Spot at, int frame, Paint paint)
{
    for (int y = 0; y < sheet_height(sheet); y++) {
        Strip strip = strip_of(sheet, frame, y);
        for (int x = strip.first; x < strip.end; x++)
            brush_put(brush, at.x + x, at.y + y, strip.glyphs[x], paint);
    }
}

static PaintName paint_of_glyph(const Sprite *sprite, char glyph, int scale)
{
    if (scale > 1 && sprite->trim_glyphs && strchr(sprite->trim_glyphs, glyph))
        return sprite->trim;
    bool accent = sprite->accent_glyphs && strchr(sprite->accent_glyphs, glyph);
    return accent ? sprite->accent : sprite->paint;
}

void brush_sprite(const Brush *brush, const Sprite *sprite, Spot at, int frame, int facing)
{
    int scale = brush->view.scale;
    const Sheet *sheet = scale == 1 ? &sprite->small : &sprite->large;
    int width = sheet->width, height = sheet_height(sheet);
    int left = at.x + scale - (width + 1) / 2, top = at.y + scale - height;

    for (int y = 0; y < height; y++) {
        Strip strip = strip_of(sheet, frame, y);
        for (int x = strip.first; x < strip.end; x++) {
            char glyph = strip.glyphs[x];
            Paint paint = paint_table[paint_of_glyph(sprite, glyph, scale)];
            if (facing < 0)
                brush_put(brush, left + width - 1 - x, top + y, mirrored(glyph), paint);
            else
                brush_put(brush, left + x, top + y, glyph, paint);
        }
    }
}

int brush_idle_frame(const Brush *brush, const Sprite *sprite, int x)
{
    if (brush->detail != DETAIL_FULL)
        return 0;
    int frame = sprite->frame_ticks ? brush->ticks / sprite->frame_ticks : 0;
    return frame + (sprite->ripples ? x : 0);
}
