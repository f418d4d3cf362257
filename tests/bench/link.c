// The real game behind a simulated link that, like sshd, takes every byte at once and delivers
// late.
#include "support/figure.h"
#include "support/runway.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SLOW_BYTES_PER_SECOND = 2000, MOST_LAG_MS = 500, RUN_MS = 6000 };

typedef struct {
    double frames_per_second, worst_lag_ms, columns_run, bytes;
} Outcome;

// Waits until the first picture is whole.
static double first_picture_lag_ms(Pty *pty)
{
    pty_expect(pty, "uit"); // of "quit" or "Quit"
    double lag_ms = pty_lag_ms(pty);
    while (pty_pump(pty, 30))
        lag_ms = fmax(lag_ms, pty_lag_ms(pty));
    return lag_ms;
}

// The link takes `later_bytes_per_second` a second into the run.
static Outcome run(PtyOptions options, int later_bytes_per_second)
{
    const char *replay = scratch_path("link.replay");
    memcpy(options.args, (const char *[]){runway_write(1, NULL, 500), "--record", replay},
           3 * sizeof *options.args);
    Pty *pty = pty_start(&options);
    Outcome outcome = {.worst_lag_ms = first_picture_lag_ms(pty)};
    outcome.bytes = -(double)pty_byte_count(pty);
    int frames = 0;
    double frame_ms = 0;
    pty_hold(pty, PTY_RIGHT);
    for (double end_ms = pty_now_ms() + RUN_MS; pty_now_ms() < end_ms;) {
        if (pty_now_ms() > end_ms - RUN_MS + 1000)
            pty_set_link(pty, later_bytes_per_second, options.round_trip_ms);
        if (!pty_pump(pty, 5))
            continue;
        outcome.worst_lag_ms = fmax(outcome.worst_lag_ms, pty_lag_ms(pty));
        // What the game wrote within half a tick is one frame.
        if (pty_written_ms(pty) - frame_ms > 8) {
            frame_ms = pty_written_ms(pty);
            frames++;
        }
    }
    outcome.bytes += (double)pty_byte_count(pty);
    pty_send(pty, PTY_CTRL_C);
    pty_wait_exit(pty);
    pty_close(pty);
    outcome.frames_per_second = frames * 1000.0 / RUN_MS;
    outcome.columns_run = runway_columns_run(replay);
    return outcome;
}

static void measure_slow(const char *term, Outcome direct)
{
    PtyOptions options = {
        .term = term, .round_trip_ms = 100, .bytes_per_second = SLOW_BYTES_PER_SECOND};
    Outcome slow = run(options, SLOW_BYTES_PER_SECOND);
    printf("A link of 2 kB/s and 100 ms, %s, 80x24\n", term);
    figure_at_least("frames a second", slow.frames_per_second, 5);
    figure_at_least("distance, % of that with no link", 100 * slow.columns_run / direct.columns_run,
                    98);
    figure_at_most("worst lag, the first picture included, ms", slow.worst_lag_ms, MOST_LAG_MS,
                   "if every byte were sent",
                   direct.bytes / options.bytes_per_second * 1000 - RUN_MS);

    Pty *pty = pty_start(&options);
    figure_at_most("lag of the title screen, ms", first_picture_lag_ms(pty), MOST_LAG_MS, NULL, 0);
    pty_close(pty);
}

int main(void)
{
    scratch_use_as_home();
    Outcome direct = run((PtyOptions){0}, 0);
    Outcome far = run((PtyOptions){.round_trip_ms = 200}, 0);
    Outcome collapse = run((PtyOptions){.round_trip_ms = 100}, SLOW_BYTES_PER_SECOND);
    printf("Fast links, 80x24\n");
    figure_at_least("200 ms: frames, % of those with no link",
                    100 * far.frames_per_second / direct.frames_per_second, 95);
    figure_at_most("falling to 2 kB/s in mid-run: worst lag, ms", collapse.worst_lag_ms, NAN, NULL,
                   0);
    measure_slow("xterm-256color", direct);
    measure_slow("tmux-256color", direct);
    return figure_exit_status();
}
