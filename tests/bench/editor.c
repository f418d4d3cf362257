// How soon the editor answers a key on a 2,000x200 level, while its solver is at work.
#include "support/figure.h"
#include "support/process.h"
#include "support/pty.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>

#define FRAME_MS (1000.0 / 60)

enum { WIDTH = 2000, HEIGHT = 200, STOREY = 8, PRESSES = 21, SETTLE_MS = 300, IDLE_MS = 1000 };

// Storeys with gaps, coins and walkers; the portal is at the far end of the top one.
static char tile_at(int x, int y)
{
    if (y % STOREY == STOREY - 1)
        return x % 50 > 46 && y < HEIGHT - 1 ? '.' : '#';
    if (y % STOREY == STOREY - 2 && x > 100)
        return x == WIDTH - 2 && y < STOREY ? '@' : x % 97 == 0 ? 'w' : x % 13 == 0 ? 'o' : '.';
    if (y % STOREY == 3 && x % 50 > 46)
        return '=';
    return x == 2 && y == HEIGHT - 2 ? 'P' : '.';
}

static const char *write_level(void)
{
    static char text[(WIDTH + 1) * HEIGHT + 1];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++)
            text[y * (WIDTH + 1) + x] = x < WIDTH ? tile_at(x, y) : '\n';
    return scratch_write("large.level", text);
}

typedef struct {
    const char *name;
    const char *keys[2], *shown[2]; // in turn
} Exercise;

static const Exercise exercises[] = {
    {"move", {PTY_UP, PTY_DOWN}, {",198 of", ",199 of"}},
    {"paint, undo", {"o", "\025"}, {"(unsaved)", "air at 4,"}},
    {"insert, delete a row", {"\016", "\004"}, {"2000x201", "2000x200"}},
    {"insert, delete a column", {"\017", "\027"}, {"2001x200", "2000x200"}},
    {"flood, undo", {"\006o", "\025"}, {"coin at 4,", "air at 4,"}},
};

static void measure(const Exercise *exercise, const char *path)
{
    scratch_use_as_home();
    Pty *pty = pty_start(&(PtyOptions){.args = {"--edit", path}});
    pty_expect(pty, "start at");
    pty_send(pty, PTY_RIGHT);
    pty_expect(pty, "air at 4,");
    double times_ms[2][PRESSES];
    for (int i = 0; i < 2 * PRESSES; i++) {
        pty_run_for(pty, 40 + i * 3); // so that keys fall all over the ticks and the solver's work
        double sent_ms = pty_now_ms();
        pty_send(pty, exercise->keys[i % 2]);
        pty_expect(pty, exercise->shown[i % 2]);
        times_ms[i % 2][i / 2] = pty_written_ms(pty) - sent_ms;
    }
    pty_close(pty);
    char what[100];
    snprintf(what, sizeof what, "editor key, ms: %s", exercise->name);
    // The slower of the two keys.
    double median_ms =
        fmax(figure_median(times_ms[0], PRESSES), figure_median(times_ms[1], PRESSES));
    figure_at_most(what, median_ms, FRAME_MS, "slowest",
                   fmax(times_ms[0][PRESSES - 1], times_ms[1][PRESSES - 1]));
}

static void measure_idle(void)
{
    Pty *pty = pty_start(&(PtyOptions){.args = {"--edit", scratch_path("new.level")}});
    pty_expect(pty, "Finishable and fair");
    pty_run_for(pty, SETTLE_MS);
    double wake_ups = process_wake_ups(pty_process(pty));
    pty_run_for(pty, IDLE_MS);
    figure_at_most("idle editor, wake-ups a second", process_wake_ups(pty_process(pty)) - wake_ups,
                   0, NULL, NAN);
    pty_close(pty);
}

int main(void)
{
    const char *path = write_level();
    for (int i = 0; i < COUNT_OF(exercises); i++)
        measure(&exercises[i], path);
    measure_idle();
    return figure_exit_status();
}
