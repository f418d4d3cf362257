#include "term/display.h"

#include "term/motion.h"

#include <stdlib.h>
#include <string.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

enum {
    // The most that ncurses sends for a cell that is like the last, and for one that is not.
    MOST_GLYPH_BYTES = 4,
    MOST_CELL_BYTES = 60,
    BACKGROUNDS = 256,
    EVERY_BACKGROUND = -1
};

void display_init(Display *display, CursesIo *io)
{
    *display = (Display){.io = io};
    colour_map_init(&display->colours, io->depth);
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
    display->can_shift =
        parm_dch && parm_ich && parm_delete_line && parm_insert_line && display->width == width;
    display->needs_clear = true;
    display->io->pen.width = width;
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
    if (display->colours.depth == COLOURS_NONE)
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

static bool row_differs(const Display *display, int y)
{
    int start = y * display->width;
    return memcmp(display->shown + start, display->wanted + start,
                  display->width * sizeof *display->shown) != 0;
}

static void collect(Display *display, Buffer *out)
{
    curses_io_collect(display->io, out);
    display->batch_bytes = 0;
}

// What ncurses is told of a cell. One of unknown colour gets a mark that no frame has.
static cchar_t cell_or_mark(Display *display, PackedCell cell)
{
    if (cell != CELL_UNKNOWN)
        return curses_cell(display, cell);
    cchar_t mark;
    setcchar(&mark, L"?", A_UNDERLINE, 0, NULL);
    return mark;
}

// Deletes or inserts characters or lines at a place. `one` is shorter, if the terminal has it.
static void send_edit(int y, int x, const char *one, const char *many, int count)
{
    putp(tiparm(cursor_address, y, x));
    putp(count == 1 && one ? one : tiparm(many, count));
}

// Deleting at one end of a stretch and inserting at the other leaves the rest of the row in place.
static void shift_stretch(Display *display, int y, RowShift shift)
{
    int count = abs(shift.by), last = shift.end - count;
    int lost = shift.by < 0 ? shift.left : last, emptied = shift.by < 0 ? last : shift.left;
    bool at_edge = shift.end == display->width;
    cchar_t fill = cell_or_mark(display, shift.fill);
    if (shift.fill != CELL_UNKNOWN)
        vid_attr(A_NORMAL, colour_pair(display, cell_unpack(shift.fill).ink), NULL);
    if (!at_edge || shift.by < 0)
        send_edit(y, lost, delete_character, parm_dch, count);
    if (!at_edge || shift.by > 0)
        send_edit(y, emptied, NULL, parm_ich, count);
    display->batch_bytes += 2 * MOST_CELL_BYTES;

    row_apply_shift(display->shown + y * display->width, shift);
    WINDOW *windows[] = {curscr, stdscr};
    for (int w = 0; w < COUNT_OF(windows); w++) {
        for (int i = 0; i < count; i++)
            mvwdelch(windows[w], y, lost);
        for (int i = 0; i < count; i++)
            mvwinsch(windows[w], y, emptied, ' ');
        for (int i = 0; i < count; i++)
            mvwadd_wchnstr(windows[w], y, emptied + i, &fill, 1);
    }
}

// The same with whole lines.
static void scroll_band(Display *display, Band band, int down)
{
    int count = abs(down), last = band.end - count, width = display->width;
    int lost = down < 0 ? band.top : last, emptied = down < 0 ? last : band.top;
    send_edit(lost, 0, delete_line, parm_delete_line, count);
    send_edit(emptied, 0, insert_line, parm_insert_line, count);

    row_apply_shift(display->shown,
                    (RowShift){band.top * width, band.end * width, down * width, CELL_UNKNOWN});
    cchar_t mark = cell_or_mark(display, CELL_UNKNOWN);
    wmove(stdscr, lost, 0);
    insdelln(-count);
    wmove(stdscr, emptied, 0);
    insdelln(count);
    for (int i = 0; i < count * width; i++)
        mvadd_wchnstr(emptied + i / width, i % width, &mark, 1);
    // ncurses must forget the old lines, or it would see them move and scroll a second time.
    wredrawln(stdscr, band.top, band.end - band.top);
    copywin(stdscr, curscr, band.top, 0, band.top, 0, band.end - 1, width - 1, FALSE);
}

// ncurses never slides part of a row, and scrolls only rows that have not changed at all.
static void follow_motion(Display *display, int count, Buffer *out)
{
    Frames frames = {display->shown, display->wanted, display->width, display->height};
    Motion motion = motion_find(frames, display->changes, count);
    if (!motion.right && !motion.down)
        return;
    Band band = motion.down ? motion_band(frames, motion) : (Band){0};
    if (band.end > band.top)
        scroll_band(display, band, motion.down);

    bool fills_in_colour = back_color_erase || display->colours.depth == COLOURS_NONE;
    for (int y = 0; y < display->height && motion.right; y++) {
        if (!row_differs(display, y))
            continue;
        RowShift shifts[ROW_MAX_WIDTH / 2];
        int start = y * display->width;
        int found = row_find_shifts(display->shown + start, display->wanted + start, display->width,
                                    motion.right, fills_in_colour, shifts);
        for (int i = 0; i < found; i++) {
            shift_stretch(display, y, shifts[i]);
            if (display->batch_bytes > CURSES_IO_BATCH_BYTES - 2 * MOST_CELL_BYTES)
                collect(display, out);
        }
    }
    // ncurses must be told where the cursor is. All the above went through stdio; it does not.
    fflush(stdout);
    mvcur(-1, -1, 0, 0);
    fflush(stdout);
}

// Draws those of the changes that have this background, and returns how many others are left.
static int draw_changes(Display *display, int count, int background, Buffer *out)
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
// When much has changed, it goes in order.
static void draw_frame(Display *display, Buffer *out)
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

void display_paint(Display *display, const Canvas *canvas, PaintStyle style, Buffer *out)
{
    int count = display->width * display->height;
    PackedCell last = CELL_UNKNOWN, fitted = CELL_UNKNOWN;
    for (int i = 0; i < count; i++) {
        if (cell_pack(canvas->cells[i]) != last) {
            last = cell_pack(canvas->cells[i]);
            fitted = cell_pack(colour_map_fit(&display->colours, canvas->cells[i]));
        }
        display->wanted[i] = fitted;
    }
    if (!display->needs_clear &&
        memcmp(display->shown, display->wanted, count * sizeof *display->shown) == 0)
        return;

    if (!display->needs_clear && style != PAINT_EVERYTHING) {
        if (display->can_shift && style == PAINT_SHIFTED_ROWS)
            follow_motion(display, find_changes(display, (int[BACKGROUNDS]){0}), out);
        draw_frame(display, out);
        if (!display->out_of_pairs)
            return;
    }
    start_afresh(display);
    draw_frame(display, out);
    display->out_of_pairs = false;
}
