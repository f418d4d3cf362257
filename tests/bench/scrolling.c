// Bytes for each column that the real game scrolls, running right along a clear floor.
#include "support/figure.h"
#include "support/runway.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <curses.h>

enum {
    RUN_MS = 6000, // two pages and more at 80 columns
    MAX_FRAMES = 500,
    FULL_BYTES = 385,
    LEAN_BYTES = 35
};

static const char *const themes[] = {"meadow",  "cavern", "glacier", "factory",
                                     "volcano", "moon",   "sunset"};

typedef struct {
    const char *term;
    int width, height;
    bool lean;
} Setting;

// The frames of one run, as the terminal showed them.
typedef struct {
    PtyCell *cells;
    int count;
} Film;

static void add_frame(Film *film, const Pty *pty, Setting setting)
{
    int size = setting.width * setting.height;
    for (int i = 0; i < size && film->count < MAX_FRAMES; i++)
        film->cells[film->count * size + i] = pty_cell(pty, i % setting.width, i / setting.width);
    film->count = min_int(film->count + 1, MAX_FRAMES);
}

static short pair_for(PtyCell cell, short pairs[256][256], short *count)
{
    short *pair = &pairs[(uint8_t)cell.fg][(uint8_t)cell.bg];
    if (!*pair)
        init_pair(*pair = ++*count, (short)cell.fg, (short)cell.bg);
    return *pair;
}

// What plain ncurses sends for the same frames, after the first: erase, draw it all, refresh.
static double erase_and_redraw_bytes(const Film *film, Setting setting)
{
    short(*pairs)[256] = calloc(256, sizeof *pairs), pair_count = 0;
    FILE *out = tmpfile();
    SCREEN *screen = pairs && out ? newterm(setting.term, out, stdin) : NULL;
    if (!screen)
        abort();
    start_color();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    resize_term(setting.height, setting.width);
    const PtyCell *cell = film->cells;
    long first = 0;
    for (int frame = 0; frame < film->count; frame++) {
        erase();
        for (int i = 0; i < setting.width * setting.height; i++, cell++) {
            PtyCell plain = *cell;
            if (plain.glyph == ' ')
                plain = (PtyCell){.glyph = ' ', .bg = cell->bg};
            attr_set(plain.bold ? A_BOLD : A_NORMAL, pair_for(plain, pairs, &pair_count), NULL);
            mvaddch(i / setting.width, i % setting.width, plain.glyph);
        }
        refresh();
        first = frame == 0 ? ftell(out) : first;
    }
    long bytes = ftell(out) - first;
    endwin();
    delscreen(screen);
    fclose(out);
    free(pairs);
    return (double)bytes;
}

static const char *replay_path(int theme)
{
    return scratch_path(themes[theme]);
}

// Every theme runs at once, each on a level of its own. The first is filmed.
static void run_themes(Setting setting, Film *film, double *bytes)
{
    Pty *ptys[COUNT_OF(themes)];
    for (int i = 0; i < COUNT_OF(themes); i++)
        ptys[i] =
            runway_start(&(PtyOptions){.args = {runway_write(i + 1, themes[i], 500), "--record",
                                                replay_path(i), setting.lean ? "--lean" : NULL},
                                       .term = setting.term,
                                       .width = setting.width,
                                       .height = setting.height});
    for (int i = 0; i < COUNT_OF(themes); i++) {
        pty_run_for(ptys[i], 10);
        bytes[i] = -(double)pty_byte_count(ptys[i]);
    }
    add_frame(film, ptys[0], setting);
    for (int i = 0; i < COUNT_OF(themes); i++)
        pty_hold(ptys[i], PTY_RIGHT);
    for (double end_ms = pty_now_ms() + RUN_MS; pty_now_ms() < end_ms;) {
        if (pty_pump(ptys[0], 2))
            add_frame(film, ptys[0], setting);
        for (int i = 1; i < COUNT_OF(themes); i++)
            pty_pump(ptys[i], 0);
    }
    for (int i = 0; i < COUNT_OF(themes); i++) {
        bytes[i] += (double)pty_byte_count(ptys[i]);
        pty_send(ptys[i], PTY_CTRL_C);
    }
    for (int i = 0; i < COUNT_OF(themes); i++) {
        pty_wait_exit(ptys[i]);
        pty_close(ptys[i]);
    }
}

static void measure(Setting setting)
{
    Film film = {.cells = calloc(MAX_FRAMES * setting.width * setting.height, sizeof *film.cells)};
    if (!film.cells)
        abort();
    double bytes[COUNT_OF(themes)];
    run_themes(setting, &film, bytes);
    double baseline = erase_and_redraw_bytes(&film, setting) / runway_columns_run(replay_path(0));
    free(film.cells);

    printf("Bytes a column, %s, %dx%d%s\n", setting.term, setting.width, setting.height,
           setting.lean ? ", --lean" : "");
    double target = setting.width > 80 ? NAN : setting.lean ? LEAN_BYTES : FULL_BYTES;
    for (int i = 0; i < COUNT_OF(themes); i++)
        figure_at_most(themes[i], bytes[i] / runway_columns_run(replay_path(i)), target,
                       i == 0 ? "erase and redraw" : NULL, baseline);
}

int main(void)
{
    static const char *const terms[] = {"xterm-256color", "tmux-256color"};
    scratch_use_as_home();
    for (int i = 0; i < COUNT_OF(terms); i++) {
        for (int lean = 0; lean <= 1; lean++) {
            measure((Setting){.term = terms[i], .width = 80, .height = 24, .lean = lean});
            measure((Setting){.term = terms[i], .width = 200, .height = 50, .lean = lean});
        }
    }
    return figure_exit_status();
}
