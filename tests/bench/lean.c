// Bytes for each column that `--lean` scrolls, running right along a clear floor.
#include "support/figure.h"
#include "support/runway.h"
#include "support/scratch.h"

#include <stdio.h>

enum {
    RUN_MS = 6000, // two pages and more at 80 columns
    MOST_BYTES = 35
};

static const char *const themes[] = {"meadow",  "cavern", "glacier", "factory",
                                     "volcano", "moon",   "sunset"};

static const char *replay_path(int theme)
{
    return scratch_path(themes[theme]);
}

// Every theme runs at once, each on a level of its own.
static void run_themes(const char *term, double *bytes)
{
    Pty *ptys[COUNT_OF(themes)];
    for (int i = 0; i < COUNT_OF(themes); i++)
        ptys[i] = runway_start(&(PtyOptions){
            .args = {runway_write(i + 1, themes[i], 500), "--record", replay_path(i), "--lean"},
            .term = term});
    for (int i = 0; i < COUNT_OF(themes); i++) {
        pty_run_for(ptys[i], 10);
        bytes[i] = -(double)pty_byte_count(ptys[i]);
    }
    for (int i = 0; i < COUNT_OF(themes); i++)
        pty_hold(ptys[i], PTY_RIGHT);
    for (double end_ms = pty_now_ms() + RUN_MS; pty_now_ms() < end_ms;)
        for (int i = 0; i < COUNT_OF(themes); i++)
            pty_pump(ptys[i], i == 0 ? 2 : 0);
    for (int i = 0; i < COUNT_OF(themes); i++) {
        bytes[i] += (double)pty_byte_count(ptys[i]);
        pty_send(ptys[i], PTY_CTRL_C);
    }
    for (int i = 0; i < COUNT_OF(themes); i++) {
        pty_wait_exit(ptys[i]);
        pty_close(ptys[i]);
    }
}

int main(void)
{
    static const char *const terms[] = {"xterm-256color", "tmux-256color"};
    scratch_use_as_home();
    for (int t = 0; t < COUNT_OF(terms); t++) {
        double bytes[COUNT_OF(themes)];
        run_themes(terms[t], bytes);
        printf("Bytes a column on a runway, %s, 80x24, --lean\n", terms[t]);
        for (int i = 0; i < COUNT_OF(themes); i++)
            figure_at_most(themes[i], bytes[i] / runway_columns_run(replay_path(i)), MOST_BYTES,
                           NULL, 0);
    }
    return figure_exit_status();
}
