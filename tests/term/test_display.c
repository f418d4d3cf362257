// What a terminal shows of the display's bytes, against the canvas, cell by cell.
#include "support/emulator.h"
#include "support/test.h"
#include "term/display.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    CursesIo io;
    Display display;
    Canvas canvas;
    Emulator *emulator;
    Buffer sent;                    // for the latest frame
    const char *const (*quirks)[2]; // what this terminal takes some bytes for; ends with NULL
    char fault[200];                // the first; reported once standard output is back
} Rig;

static void rig_resize(Rig *rig, int width, int height)
{
    emulator_resize(rig->emulator, width, height);
    assert_true(display_reset(&rig->display, width, height));
    assert_true(canvas_resize(&rig->canvas, width, height));
}

static void rig_open(Rig *rig, const char *term, int width, int height)
{
    *rig = (Rig){.emulator = emulator_new(width, height, 0, NULL, NULL)};
    assert_null(curses_io_open(&rig->io, term));
    display_init(&rig->display, &rig->io, &rig->sent);
    rig_resize(rig, width, height);
}

static void rig_close(Rig *rig)
{
    display_free(&rig->display);
    curses_io_close(&rig->io);
    canvas_free(&rig->canvas);
    emulator_free(rig->emulator);
    buffer_free(&rig->sent);
    assert_string_equal(rig->fault, "");
}

static bool looks_like(PtyCell shown, Cell wanted, bool in_colour)
{
    if (shown.glyph != wanted.glyph || wanted.glyph == GLYPH_CONTINUED)
        return shown.glyph == wanted.glyph;
    if (shown.bg != (in_colour ? wanted.ink.bg : PTY_DEFAULT_COLOUR) ||
        shown.reverse != !!(wanted.ink.attributes & INK_REVERSE))
        return false;
    return wanted.glyph == ' ' || (shown.fg == (in_colour ? wanted.ink.fg : PTY_DEFAULT_COLOUR) &&
                                   shown.bold == !!(wanted.ink.attributes & INK_BOLD));
}

// As in Konsole and WezTerm, inserted cells get the default colours.
static void rig_show(Rig *rig)
{
    buffer_add_bytes(&rig->sent, "", 1);
    rig->sent.size--;
    for (const char *at = rig->sent.bytes; at < rig->sent.bytes + rig->sent.size;) {
        size_t length = 1 + strcspn(at + 1, rig->quirks ? "\033\xc3\xf0" : "\033");
        size_t before_command = at[0] == '\033' ? 2 + strspn(at + 2, "0123456789") : 0;
        const char *const(*quirk)[2] = rig->quirks;
        while (quirk && (*quirk)[0] && strncmp(at, (*quirk)[0], strlen((*quirk)[0])) != 0)
            quirk++;
        if (before_command && at[before_command] == '@') {
            length = before_command + 1;
            emulator_write(rig->emulator, "\0337\033[m", 5);
            emulator_write(rig->emulator, at, length);
            emulator_write(rig->emulator, "\0338", 2);
        } else if (quirk && (*quirk)[0]) {
            length = strlen((*quirk)[0]);
            emulator_write(rig->emulator, (*quirk)[1], strlen((*quirk)[1]));
        } else {
            emulator_write(rig->emulator, at, length);
        }
        at += length;
    }
}

// Returns the bytes that the frame took.
static int rig_paint(Rig *rig, PaintStyle style)
{
    display_paint(&rig->display, &rig->canvas, style);
    rig_show(rig);
    for (int i = 0; i < rig->canvas.width * rig->canvas.height && !rig->fault[0]; i++) {
        int x = i % rig->canvas.width, y = i / rig->canvas.width;
        Cell wanted = colour_map_fit(&rig->display.colours, rig->canvas.cells[i]);
        PtyCell shown = emulator_cell(rig->emulator, x, y);
        wchar_t characters[GLYPH_MAX_CHARACTERS + 1];
        glyph_spell(wanted.glyph, characters);
        wanted.glyph = (uint32_t)characters[0];
        bool is_disputed = rig->quirks && !cell_is_ascii(cell_pack(wanted));
        bool is_stale = shown.glyph > ' ' && shown.glyph <= '~';
        if (is_disputed ? is_stale : !looks_like(shown, wanted, rig->io.depth != COLOURS_NONE))
            snprintf(rig->fault, sizeof rig->fault, "at %d,%d: %x in %d on %d, not %x in %d on %d",
                     x, y, shown.glyph, shown.fg, shown.bg, wanted.glyph, wanted.ink.fg,
                     wanted.ink.bg);
    }
    int bytes = rig->sent.size;
    rig->sent.size = 0;
    return bytes;
}

// Textured ground, in front of stars that move at a third of its speed.
static void draw_landscape(Canvas *canvas, uint64_t seed, int left, int top)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint64_t row = hash_mix(seed, top + y);
            uint64_t tile = hash_mix(row, (left + x) / 6);
            uint64_t grain = hash_mix(row, left + x);
            uint64_t kind = hash_mix(seed, tile >> 8 & 7);
            Cell cell = {.glyph = hash_mix(row, left / 3 + x) % 40 ? ' ' : '*',
                         .ink = {.fg = 250, .bg = (uint8_t)seed}};
            if (tile % 8 < row % 9)
                cell = (Cell){.glyph = (uint32_t) "##=. "[grain % 5],
                              .ink = {(uint8_t)kind, (uint8_t)(kind >> 8), kind >> 16 & 3}};
            *canvas_at(canvas, x, y) = cell;
        }
    }
}

static void wander(const char *term, int frames)
{
    Rig rig;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    rig_open(&rig, term, 48, 14);
    int left = 100000, top = 1000;
    uint64_t seed = 1;
    for (int frame = 0; frame < frames; frame++) {
        uint64_t dice = hash_mix(strlen(term), (uint64_t)frame);
        left += dice % 4 ? (int)(dice >> 8 & 3) - 2 + frame / 50 % 2 : (int)(dice >> 8 & 31) - 16;
        top += (dice >> 16) % 6 ? 0 : (int)(dice >> 24 & 7) - 4;
        if ((dice >> 28) % 40 == 0)
            seed = dice;
        if ((dice >> 36) % 60 == 0)
            rig_resize(&rig, 3 + (int)(dice >> 44) % 70, 1 + (int)(dice >> 52) % 20);
        draw_landscape(&rig.canvas, seed, left, top);
        // Not on the last row: ncurses' way of filling the corner can cut a wide character.
        canvas_text(&rig.canvas, (int)(dice >> 40) % rig.canvas.width - 1,
                    (int)(dice >> 48) % rig.canvas.height - 1, 20, (Ink){.fg = 220, .bg = 16},
                    frame % 3 ? "~(o)" : "é日本語 e\u0301a");
        rig_paint(&rig, (dice >> 56) % 16 ? PAINT_SHIFTED_ROWS : (PaintStyle)(1 + frame % 2));
    }
    rig_close(&rig);
}

TEST(an_xterm_shows_every_frame_of_a_long_random_walk)
{
    wander("xterm-256color", 1500);
}

TEST(so_do_tmux_and_a_terminal_that_erases_without_colour)
{
    wander("tmux-256color", 500);
    wander("screen-256color", 500);
}

TEST(so_do_terminals_with_few_colours_or_none)
{
    wander("xterm", 300);
    wander("screen", 300);
    wander("vt100", 300);
    setenv("NO_COLOR", "1", 1);
    wander("xterm-256color", 300);
    unsetenv("NO_COLOR");
}

TEST(an_unchanged_frame_takes_no_bytes_in_any_style)
{
    Rig rig;
    rig_open(&rig, "xterm-256color", 80, 24);
    draw_landscape(&rig.canvas, 7, 100, 100);
    int first = rig_paint(&rig, PAINT_SHIFTED_ROWS), again = 0;
    for (PaintStyle style = PAINT_SHIFTED_ROWS; style <= PAINT_EVERYTHING; style++)
        again += rig_paint(&rig, style);
    rig_close(&rig);
    assert_true(first > 0);
    assert_int_equal(again, 0);
}

TEST(shifting_rows_saves_most_bytes_in_both_directions)
{
    for (int step = -1; step <= 1; step += 2) {
        int bytes[2] = {0};
        Rig rig;
        rig_open(&rig, "xterm-256color", 80, 24);
        for (int frame = 0; frame <= 20; frame++) {
            PaintStyle style = frame % 2 ? PAINT_SHIFTED_ROWS : PAINT_CHANGED_CELLS;
            draw_landscape(&rig.canvas, 7, 100 + frame * step, 100);
            bytes[style] += rig_paint(&rig, style) * (frame > 0);
        }
        rig_close(&rig);
        assert_between(bytes[PAINT_SHIFTED_ROWS], 1, bytes[PAINT_CHANGED_CELLS] / 3.0);
    }
}

// A textured picture, of which the columns from `still_from` on never move.
static int bytes_to_move(const char *term, int right, int down, int still_from)
{
    Rig rig;
    int bytes = 0;
    rig_open(&rig, term, 80, 24);
    for (int frame = 0; frame < 4; frame++) {
        for (int i = 0; i < 80 * 24; i++) {
            int x = i % 80, y = i / 80, moves = x < still_from && y > 0 && y < 23 ? frame : 0;
            uint64_t grain = hash_mix(hash_mix(1, x - right * moves), y - down * moves);
            rig.canvas.cells[i] = (Cell){'a' + grain % 26, {.fg = 250, .bg = 20}};
        }
        bytes = rig_paint(&rig, PAINT_SHIFTED_ROWS);
    }
    rig_close(&rig);
    return bytes;
}

TEST(part_of_a_row_can_slide_and_a_band_of_rows_can_scroll)
{
    for (int way = -1; way <= 1; way += 2) {
        assert_between(bytes_to_move("xterm-256color", way, 0, 40), 1, 22 * 40 / 2.0);
        assert_between(bytes_to_move("tmux-256color", 0, way, 80), 1, 2 * 80);
        assert_between(bytes_to_move("xterm-256color", 2 * way, way, 80), 1, 22 * 80 / 4.0);
    }
}

TEST(combining_marks_reach_the_terminal_with_their_letters)
{
    static const char text[] = "cafe\u0301 น้ำ हिंदी";
    Rig rig;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    rig_open(&rig, "xterm-256color", 40, 3);
    canvas_text(&rig.canvas, 1, 1, 40, (Ink){.fg = 250}, "cafe\u0300");
    rig_paint(&rig, PAINT_SHIFTED_ROWS);
    canvas_text(&rig.canvas, 1, 1, 40, (Ink){.fg = 250}, text);
    rig_paint(&rig, PAINT_SHIFTED_ROWS);
    bool shown = strstr(emulator_text(rig.emulator), text);
    rig_close(&rig);
    assert_true(shown);
}

TEST(a_character_of_disputed_width_leaves_its_row_straight_and_nothing_stale)
{
    // A skin tone joins the emoji before it, and an accented letter takes two columns.
    static const char *const quirks[][2] = {{"🏽", ""}, {"é", "日"}, {NULL}};
    Rig rig;
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    rig_open(&rig, "xterm-256color", 40, 6);
    rig.quirks = quirks;
    for (int frame = 0; frame < 40; frame++) {
        draw_landscape(&rig.canvas, 7, frame, 100);
        if (frame % 10 < 7)
            canvas_text(&rig.canvas, 20 - frame / 3, 2, 40, (Ink){.fg = 250}, "| 👍🏽 ok é|");
        rig_paint(&rig, PAINT_SHIFTED_ROWS);
    }
    rig_close(&rig);
}

TEST(a_frame_far_larger_than_a_socket_holds_gets_through)
{
    Rig rig;
    rig_open(&rig, "xterm-256color", DISPLAY_MAX_WIDTH, 80);
    for (int i = 0; i < rig.canvas.width * rig.canvas.height; i++)
        rig.canvas.cells[i] = (Cell){'x', {(uint8_t)(100 + i % 7), (uint8_t)(200 + i % 9), i % 2}};
    int bytes = rig_paint(&rig, PAINT_SHIFTED_ROWS);
    rig_close(&rig);
    assert_true(bytes > 500000);
}

TEST(a_run_of_one_character_is_sent_without_rep)
{
    Rig rig;
    setlocale(LC_CTYPE, "C");
    rig_open(&rig, "xterm-256color", 80, 24);
    canvas_fill(&rig.canvas, 0, 5, 80, 1, '#', (Ink){.fg = 1});
    int bytes = rig_paint(&rig, PAINT_SHIFTED_ROWS);
    bool repeats = memchr(rig.sent.bytes, 'b', (size_t)bytes);
    rig_close(&rig);
    assert_false(repeats);
}
