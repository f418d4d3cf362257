#include "view/canvas.h"

#include "view/glyph.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { PRINT_MAX_BYTES = 2048 };

bool canvas_resize(Canvas *canvas, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    Cell *cells = count < INT_MAX ? calloc(count + 1, sizeof *cells) : NULL;
    if (!cells)
        return false;
    for (size_t i = 0; i < count; i++)
        cells[i].glyph = ' ';
    free(canvas->cells);
    *canvas = (Canvas){.width = width, .height = height, .cells = cells, .depth = canvas->depth};
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

// Writing over half of a double-width character blanks its other half.
static void split_wide_characters(Canvas *canvas, int y, int left, int right)
{
    if (left > 0 && canvas_at(canvas, left, y)->glyph == GLYPH_CONTINUED)
        canvas_at(canvas, left - 1, y)->glyph = ' ';
    if (right < canvas->width && canvas_at(canvas, right, y)->glyph == GLYPH_CONTINUED)
        canvas_at(canvas, right, y)->glyph = ' ';
}

void canvas_fill(Canvas *canvas, int x, int y, int width, int height, uint32_t glyph, Ink ink)
{
    int left = max_int(x, 0), right = min_int(x + width, canvas->width);
    int bottom = min_int(y + height, canvas->height);
    for (int row = max_int(y, 0); row < bottom && left < right; row++) {
        split_wide_characters(canvas, row, left, right);
        Cell *cells = canvas_at(canvas, 0, row);
        for (int column = left; column < right; column++)
            cells[column] = (Cell){.glyph = glyph, .ink = ink};
    }
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink)
{
    canvas_fill(canvas, x, y, 1, 1, glyph, ink);
}

// Nearly all text is ASCII.
static inline TextGlyph next_glyph(const char *text)
{
    bool is_plain = text[0] >= ' ' && text[0] <= '~' && (unsigned char)text[1] <= '~';
    return is_plain ? (TextGlyph){(uint32_t)text[0], 1, 1} : glyph_read(text);
}

size_t canvas_text_fit(const char *text, int room)
{
    size_t bytes = 0;
    while (text[bytes]) {
        TextGlyph next = next_glyph(text + bytes);
        room -= next.columns;
        if (room < 0)
            break;
        bytes += (size_t)next.bytes;
    }
    return bytes;
}

int canvas_text_width(const char *text)
{
    int columns = 0;
    while (*text) {
        TextGlyph next = next_glyph(text);
        text += next.bytes;
        columns += next.columns;
    }
    return columns;
}

int canvas_text(Canvas *canvas, int x, int y, int room, Ink ink, const char *text)
{
    for (const char *end = text + canvas_text_fit(text, room); text < end;) {
        TextGlyph next = next_glyph(text);
        bool whole = x >= 0 && x + next.columns <= canvas->width && y >= 0 && y < canvas->height;
        // ncurses may write the screen's last cell by way of the one before, splitting a wide
        // glyph.
        whole &=
            next.columns == 1 || y < canvas->height - 1 || x + next.columns < canvas->width - 1;
        canvas_fill(canvas, x, y, next.columns, 1, whole ? next.glyph : ' ', ink);
        if (whole && next.columns == 2)
            canvas_at(canvas, x + 1, y)->glyph = GLYPH_CONTINUED;
        x += next.columns;
        text += next.bytes;
    }
    return x;
}

int canvas_print(Canvas *canvas, int x, int y, Ink ink, const char *format, ...)
{
    char text[PRINT_MAX_BYTES];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return length < 0 ? x : canvas_text(canvas, x, y, canvas->width - x, ink, text);
}

void canvas_centre(Canvas *canvas, int y, Ink ink, const char *text)
{
    int x = max_int(0, (canvas->width - canvas_text_width(text)) / 2);
    canvas_text(canvas, x, y, canvas->width - x, ink, text);
}
