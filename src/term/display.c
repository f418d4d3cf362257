#include "term/display.h"

#include <stdlib.h>
#include <string.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

enum {
    // The most that ncurses sends for a cell that is like the last, and for one that is not.
    MOST_GLYPH_BYTES = 4,
    MOST_CELL_BYTES = 60,
    MOST_LINE_FEEDS = 6, // beyond that a move is shorter
    BACKGROUNDS = 256,
    EVERY_BACKGROUND = -1
};

void display_init(Display *display, CursesIo *io)
{
    *display = (Display){.io = io};
    palette_init(&display->palette, io->depth);
}

void display_free(Display *display)
{
    free(display->shown);
    free(display->wanted);
    free(display->changes);
    display->shown = display->wanted = NULL;
    display->changes = NULL;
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
    display->changes = calloc(count, sizeof *display->changes);
    if (!display->shown || !display->wanted || !display->changes ||
        resize_term(display->height, display->width) == ERR)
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

static bool row_differs(const Display *display, int y)
{
    int start = y * display->width;
    return memcmp(display->shown + start, display->wanted + start,
                  display->width * sizeof *display->shown) != 0;
}

// With the cursor at the start of the row.
static void shift_row(Display *display, int y, RowShift shift)
{
    cchar_t fill;
    if (shift.fill == CELL_UNKNOWN) {
        setcchar(&fill, L"?", A_UNDERLINE, 0, NULL);
    } else {
        fill = curses_cell(display, shift.fill);
        vid_attr(A_NORMAL, colour_pair(display, cell_unpack(shift.fill).ink), NULL);
    }
    if (shift.by == -1 && delete_character)
        putp(delete_character);
    else
        putp(tiparm(shift.by < 0 ? parm_dch : parm_ich, abs(shift.by)));

    display->batch_bytes += MOST_CELL_BYTES;
    row_apply_shift(display->shown + y * display->width, display->width, shift);
    shift_window(curscr, y, display->width, shift.by, &fill);
    shift_window(stdscr, y, display->width, shift.by, &fill);
}

// ncurses scrolls up and down by itself, but not sideways.
static void shift_rows(Display *display)
{
    bool fills_in_colour = back_color_erase || display->palette.depth == COLOURS_NONE;
    int cursor_row = -1;
    for (int y = 0; y < display->height; y++) {
        if (!row_differs(display, y))
            continue;
        int start = y * display->width;
        RowShift shift = row_best_shift(display->shown + start, display->wanted + start,
                                        display->width, fills_in_colour, cursor_row < 0);
        if (shift.by == 0)
            continue;
        if (cursor_row < 0 || y - cursor_row > MOST_LINE_FEEDS || !cursor_down)
            mvcur(-1, -1, cursor_row = y, 0);
        for (; cursor_row < y; cursor_row++)
            putp(cursor_down);
        shift_row(display, y, shift);
    }
    // ncurses never moves by line feeds, and must be told where they have led.
    if (cursor_row >= 0)
        mvcur(-1, -1, cursor_row, 0);
    fflush(stdout); // all that went through stdio, and what follows does not
}

static void collect(Display *display, Bytes *out)
{
    curses_io_collect(display->io, out);
    display->batch_bytes = 0;
}

// Draws those of the changes that have this background, and returns how many others are left.
static int draw_changes(Display *display, int count, int background, Bytes *out)
{
    int left = 0, next = -1;
    cchar_t converted;
    for (int i = 0; i < count; i++) {
        int at = display->changes[i];
        PackedCell wanted = display->wanted[at];
        if (background != EVERY_BACKGROUND && cell_unpack(wanted).ink.bg != background) {
            display->changes[left++] = at;
            continue;
        }
        display->shown[at] = wanted;
        if (cell_unpack(wanted).glyph == GLYPH_CONTINUED)
            continue;
        bool follows = at == next && cells_share_ink(wanted, display->wanted[at - 1]);
        if (!follows || wanted != display->wanted[at - 1])
            converted = curses_cell(display, wanted);
        mvadd_wchnstr(at / display->width, at % display->width, &converted, 1);
        next = at + 1;
        display->batch_bytes += follows ? MOST_GLYPH_BYTES : MOST_CELL_BYTES;
        if (display->batch_bytes > CURSES_IO_BATCH_BYTES - MOST_CELL_BYTES) {
            refresh();
            collect(display, out);
        }
    }
    if (left < count)
        refresh();
    return left;
}

// Lists the cells that differ, and counts for each background the separate runs of them.
static int find_changes(Display *display, int runs[BACKGROUNDS])
{
    int count = 0, last = -1;
    for (int y = 0; y < display->height; y++) {
        int end = row_differs(display, y) ? (y + 1) * display->width : 0;
        for (int at = y * display->width; at < end; at++) {
            if (display->shown[at] == display->wanted[at])
                continue;
            int background = cell_unpack(display->wanted[at]).ink.bg;
            runs[background] += background != last;
            last = background;
            display->changes[count++] = at;
        }
    }
    return count;
}

// A colour costs more than a move, so a background that keeps coming back is drawn all at once.
// When much has changed it goes in order, which lets ncurses see if the picture moved up or down.
static void draw_frame(Display *display, Bytes *out)
{
    int runs[BACKGROUNDS] = {0};
    int count = find_changes(display, runs);
    if (count <= display->width * display->height / 4) {
        // The pen is already set for the first.
        int current = max_int(display->io->pen.sent.bg - 1, 0);
        for (int i = 0; i < BACKGROUNDS; i++) {
            int background = (current + i) % BACKGROUNDS;
            if (runs[background] > (background == current ? 0 : 1))
                count = draw_changes(display, count, background, out);
        }
    }
    draw_changes(display, count, EVERY_BACKGROUND, out);
    collect(display, out);
}

static void start_afresh(Display *display)
{
    clear();
    for (int i = 0; i < display->width * display->height; i++)
        display->shown[i] = CELL_UNKNOWN;
    display->pair_count = 0;
    display->needs_clear = display->out_of_pairs = false;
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
        if (display->can_shift && style == PAINT_SHIFTED_ROWS)
            shift_rows(display);
        draw_frame(display, out);
        if (!display->out_of_pairs)
            return;
    }
    start_afresh(display);
    draw_frame(display, out);
    display->out_of_pairs = false;
}
