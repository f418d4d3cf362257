// The real game behind a simulated link that, like sshd, takes every byte at once and delivers
// late.
#include "support/figure.h"
#include "support/runway.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SETTLE_MS = 3000, // for the first picture, which is sent before the link is known
    RUN_MS = 8000
};

typedef struct {
    double frames_per_second, worst_lag_ms, columns_run, bytes;
} Outcome;

static Outcome run(PtyOptions options)
{
    const char *replay = scratch_path("link.replay");
    memcpy(options.args, (const char *[]){runway_write(1, NULL, 500), "--record", replay},
           3 * sizeof *options.args);
    Pty *pty = runway_start(&options);
    pty_run_for(pty, options.bytes_per_second ? SETTLE_MS * options.width / 80 : 0);

    Outcome outcome = {.bytes = -(double)pty_byte_count(pty)};
    int frames = 0;
    double frame_ms = 0;
    pty_hold(pty, PTY_RIGHT);
    for (double end_ms = pty_now_ms() + RUN_MS; pty_now_ms() < end_ms;) {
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

static void measure(const char *term, int width, int height)
{
    PtyOptions options = {.term = term, .width = width, .height = height};
    Outcome direct = run(options);
    options.round_trip_ms = 200;
    Outcome far = run(options);
    options.round_trip_ms = 100;
    options.bytes_per_second = 2000;
    Outcome slow = run(options);

    double small = width == 80 ? 1 : NAN; // these targets are set for 80x24
    printf("Links, %s, %dx%d\n", term, width, height);
    figure_at_least("200 ms: frames, % of those with no link",
                    100 * far.frames_per_second / direct.frames_per_second, 95);
    figure_at_least("2 kB/s, 100 ms: frames a second", slow.frames_per_second, 5 * small);
    figure_at_least("2 kB/s, 100 ms: distance, % of that with no link",
                    100 * slow.columns_run / direct.columns_run, 98);
    figure_at_most("2 kB/s, 100 ms: worst lag, ms", slow.worst_lag_ms, 500 * small,
                   "if every byte were sent",
                   (direct.bytes / options.bytes_per_second) * 1000 - RUN_MS);
}

int main(void)
{
    scratch_use_as_home();
    measure("xterm-256color", 80, 24);
    measure("tmux-256color", 80, 24);
    measure("xterm-256color", 200, 50);
    return figure_exit_status();
}
