// Any run of pictures, through ncurses, the filter and the pen to an emulator, which must show
// each one. The first byte chooses the terminal, and then each letter and the bytes after it draw.
#include "fuzz/fuzz.h"
#include "support/display_rig.h"

enum { MOST_FRAMES = 100, MOST_WIDTH = 100, MOST_HEIGHT = 30 };

typedef struct {
    DisplayRig rig;
    int seed, left, top, frames;
} Drawing;

static int take_below(Text *input, int limit)
{
    return fuzz_take_byte(input) % limit;
}

static Ink take_ink(Text *input)
{
    Ink ink = {.fg = fuzz_take_byte(input)};
    ink.bg = fuzz_take_byte(input);
    ink.attributes = (uint16_t)take_below(input, (INK_BOLD | INK_REVERSE) + 1);
    return ink;
}

static void draw_text(Canvas *canvas, int x, int y, Text *input)
{
    static const char *const pieces[] = {"a", "  ", "#", "é", "日", "\u0301", "\033", "\xff"};
    Ink ink = take_ink(input);
    Buffer text = {0};
    for (int count = take_below(input, 16); count > 0; count--)
        buffer_add_string(&text, pieces[take_below(input, COUNT_OF(pieces))]);
    buffer_add_bytes(&text, "", 1);
    canvas_text(canvas, x - 1, y, canvas->width, ink, text.bytes);
    buffer_free(&text);
}

static void obey(Drawing *drawing, uint8_t order, Text *input)
{
    Canvas *canvas = &drawing->rig.canvas;
    if (order == '\n' || order == '!') {
        display_rig_paint(&drawing->rig, order == '!' ? PAINT_EVERYTHING : PAINT_SHIFTED_ROWS);
        drawing->frames++;
        return;
    }
    int x = take_below(input, MOST_WIDTH), y = take_below(input, MOST_HEIGHT);
    if (order == 's') {
        display_rig_resize(&drawing->rig, 2 + x, 1 + y);
    } else if (order == 'm' || order == 'n') {
        drawing->seed += order == 'n';
        drawing->left += x % 9 - 4;
        drawing->top += y % 5 - 2;
        display_rig_draw_landscape(canvas, (uint64_t)drawing->seed, drawing->left, drawing->top);
    } else if (order == 't') {
        draw_text(canvas, x % canvas->width, y % canvas->height, input);
    } else if (order == 'f' || order == 'b') {
        int width = take_below(input, MOST_WIDTH), height = take_below(input, MOST_HEIGHT);
        canvas_fill(canvas, x - 10, y - 3, width, height, order == 'f' ? '#' : ' ',
                    take_ink(input));
    }
}

void fuzz_display(Text input)
{
    static const char *const terms[] = {"xterm-256color", "tmux-256color", "screen-256color",
                                        "xterm",          "linux",         "vt100"};
    Drawing drawing = {.left = 100000, .top = 100000};
    display_rig_open(&drawing.rig, terms[take_below(&input, COUNT_OF(terms))], 48, 14);
    for (int orders = 0;
         input.size > 0 && drawing.frames < MOST_FRAMES && orders < 10 * MOST_FRAMES; orders++)
        obey(&drawing, fuzz_take_byte(&input), &input);
    if (drawing.rig.fault[0])
        fuzz_fail(drawing.rig.fault, __FILE__, __LINE__);
    display_rig_close(&drawing.rig);
}
