#include "term/display.h"

#include <stdlib.h>
#include <string.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

void display_init(Display *display, CursesIo *io)
{
    *display = (Display){.io = io};
    palette_init(&display->palette, io->depth);
}

void display_free(Display *display)
{
    free(display->shown);
    free(display->wanted);
    display->shown = display->wanted = NULL;
}

bool display_reset(Display *display, int width, int height)
{
    display_free(display);
    display->width = min_int(width, DISPLAY_MAX_WIDTH);
    display->height = min_int(height, DISPLAY_MAX_HEIGHT);
    display->can_shift = parm_dch && parm_ich && display->width == width;
    display->needs_clear = true;
    size_t count = (size_t)display->width * (size_t)display->height;
    display->shown = calloc(count, sizeof *display->shown);
    display->wanted = calloc(count, sizeof *display->wanted);
    if (!display->shown || !display->wanted || resize_term(display->height, display->width) == ERR)
        return false;
    idcok(stdscr, display->can_shift);
    return true;
}

// Pairs are handed out as they are needed, and all taken back when the screen is cleared.
static short colour_pair(Display *display, Ink ink)
{
    if (display->palette.depth == COLOURS_NONE)
        return 0;
    uint16_t colours = (uint16_t)(ink.fg << 8 | ink.bg);
    for (int i = 0; i < display->pair_count; i++)
        if (display->pairs[i] == colours)
            return (short)(i + 1);
    if (display->pair_count + 1 >= min_int(COLOR_PAIRS, DISPLAY_MAX_PAIRS)) {
        display->out_of_pairs = true;
        return 0;
    }
    display->pairs[display->pair_count++] = colours;
    init_pair((short)display->pair_count, ink.fg, ink.bg);
    return (short)display->pair_count;
}

static cchar_t curses_cell(Display *display, PackedCell packed)
{
    Cell cell = cell_unpack(packed);
    wchar_t text[] = {(wchar_t)cell.glyph, 0};
    attr_t attributes = (cell.ink.attributes & INK_BOLD ? A_BOLD : 0) |
                        (cell.ink.attributes & INK_REVERSE ? A_REVERSE : 0);
    cchar_t result;
    setcchar(&result, text, attributes, colour_pair(display, cell.ink), NULL);
    return result;
}

// Tells ncurses of a shift. Cells of unknown colour get a mark that no frame has, to be redrawn.
static void shift_window(WINDOW *window, int y, int width, int count, const cchar_t *fill)
{
    for (int i = 0; i < abs(count); i++) {
        if (count > 0)
            mvwinsch(window, y, 0, ' ');
        else
            mvwdelch(window, y, 0);
        mvwadd_wchnstr(window, y, count > 0 ? 0 : width - 1, fill, 1);
    }
}

// ncurses scrolls up and down by itself, but not sideways. `cursor_row` is where the last shift
// left the cursor, or -1.
static void shift_row(Display *display, int y, int *cursor_row)
{
    PackedCell *shown = display->shown + y * display->width;
    bool fills_in_colour = back_color_erase || display->palette.depth == COLOURS_NONE;
    RowShift shift = row_best_shift(shown, display->wanted + y * display->width, display->width,
                                    fills_in_colour);
    if (shift.by == 0)
        return;

    cchar_t fill;
    if (shift.fill == CELL_UNKNOWN) {
        setcchar(&fill, L"?", A_UNDERLINE, 0, NULL);
    } else {
        fill = curses_cell(display, shift.fill);
        vid_attr(A_NORMAL, colour_pair(display, cell_unpack(shift.fill).ink), NULL);
    }
    mvcur(*cursor_row, *cursor_row < 0 ? -1 : 0, y, 0);
    *cursor_row = y;
    if (shift.by == -1 && delete_character)
        putp(delete_character);
    else
        putp(tiparm(shift.by < 0 ? parm_dch : parm_ich, abs(shift.by)));

    row_apply_shift(shown, display->width, shift);
    shift_window(curscr, y, display->width, shift.by, &fill);
    shift_window(stdscr, y, display->width, shift.by, &fill);
}

static bool row_differs(const Display *display, int y)
{
    int start = y * display->width;
    return memcmp(display->shown + start, display->wanted + start,
                  display->width * sizeof *display->shown) != 0;
}

static void draw_row(Display *display, int y)
{
    PackedCell *shown = display->shown + y * display->width;
    const PackedCell *wanted = display->wanted + y * display->width;
    PackedCell converted = CELL_UNKNOWN;
    cchar_t cell;
    for (int x = 0; x < display->width; x++) {
        if (shown[x] == wanted[x])
            continue;
        shown[x] = wanted[x];
        if (cell_unpack(wanted[x]).glyph == GLYPH_CONTINUED)
            continue;
        if (converted != wanted[x])
            cell = curses_cell(display, wanted[x]);
        converted = wanted[x];
        mvadd_wchnstr(y, x, &cell, 1);
    }
}

static void update(Display *display, Bytes *out)
{
    fflush(stdout); // shifts go through stdio, the rest through ncurses' own buffer
    refresh();
    curses_io_collect(display->io, out);
}

static void start_afresh(Display *display)
{
    clear();
    for (int i = 0; i < display->width * display->height; i++)
        display->shown[i] = CELL_UNKNOWN;
    display->pair_count = 0;
    display->needs_clear = display->out_of_pairs = false;
}

static void draw_changes(Display *display, bool shifting, Bytes *out)
{
    int cursor_row = -1, batch_bytes = 0;
    for (int y = 0; y < display->height; y++) {
        if (!row_differs(display, y))
            continue;
        int row_bytes = row_most_bytes(display->wanted + y * display->width, display->width);
        if (batch_bytes > 0 && batch_bytes + row_bytes > CURSES_IO_BATCH_BYTES) {
            update(display, out);
            batch_bytes = 0;
            cursor_row = -1;
        }
        batch_bytes += row_bytes;
        if (shifting)
            shift_row(display, y, &cursor_row);
        draw_row(display, y);
    }
    update(display, out);
}

void display_paint(Display *display, const Canvas *canvas, PaintStyle style, Bytes *out)
{
    int count = display->width * display->height;
    PackedCell last = CELL_UNKNOWN, fitted = CELL_UNKNOWN;
    for (int i = 0; i < count; i++) {
        if (cell_pack(canvas->cells[i]) != last) {
            last = cell_pack(canvas->cells[i]);
            fitted = cell_pack(palette_fit(&display->palette, canvas->cells[i]));
        }
        display->wanted[i] = fitted;
    }
    if (!display->needs_clear &&
        memcmp(display->shown, display->wanted, count * sizeof *display->shown) == 0)
        return;

    if (!display->needs_clear && style != PAINT_EVERYTHING) {
        draw_changes(display, display->can_shift && style == PAINT_SHIFTED_ROWS, out);
        if (!display->out_of_pairs)
            return;
    }
    start_afresh(display);
    draw_changes(display, false, out);
    display->out_of_pairs = false;
}
