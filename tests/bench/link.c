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
    SLOW_BYTES_PER_SECOND = 2000,
    RUN_MS = 8000
};

typedef struct {
    double frames_per_second, first_lag_ms, worst_lag_ms, columns_run, bytes;
} Outcome;

// The link takes `later_bytes_per_second` a second into the run.
static Outcome run(PtyOptions options, int later_bytes_per_second)
{
    const char *replay = scratch_path("link.replay");
    memcpy(options.args, (const char *[]){runway_write(1, NULL, 500), "--record", replay},
           3 * sizeof *options.args);
    Pty *pty = runway_start(&options);
    pty_expect(pty, "quit"); // the last word on the screen
    double first_lag_ms = pty_lag_ms(pty);
    pty_run_for(pty, options.bytes_per_second ? SETTLE_MS * options.width / 80 : 0);

    Outcome outcome = {.first_lag_ms = first_lag_ms, .bytes = -(double)pty_byte_count(pty)};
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

static void measure(const char *term, int width, int height)
{
    PtyOptions options = {.term = term, .width = width, .height = height};
    Outcome direct = run(options, 0);
    options.round_trip_ms = 200;
    Outcome far = run(options, 0);
    options.round_trip_ms = 100;
    Outcome collapse = run(options, SLOW_BYTES_PER_SECOND);
    options.bytes_per_second = SLOW_BYTES_PER_SECOND;
    Outcome slow = run(options, SLOW_BYTES_PER_SECOND);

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
    figure_at_most("2 kB/s, 100 ms: lag of the first picture, ms", slow.first_lag_ms, NAN, NULL, 0);
    figure_at_most("falling to 2 kB/s in mid-run: worst lag, ms", collapse.worst_lag_ms, NAN, NULL,
                   0);
}

int main(void)
{
    scratch_use_as_home();
    measure("xterm-256color", 80, 24);
    measure("tmux-256color", 80, 24);
    measure("xterm-256color", 200, 50);
    return figure_exit_status();
}
