// How soon the real game answers a key, and what it costs to start, to play and to leave paused.
#include "support/figure.h"
#include "support/process.h"
#include "support/runway.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define PEER "/usr/games/moon-buggy"
#define PEER_NAME "moon-buggy"

enum {
    STARTS = 21,
    TAPS = 51, // three in each millisecond of a tick
    PLAY_MS = 2000,
    IDLE_MS = 1500,
    USUAL_DELAY_MS = 500,
    X11_DELAY_MS = 660, // the longest of the common keyboards
    FLOOD_BYTES = 4000000
};

typedef struct {
    double first_frame_ms, cpu_percent, megabytes, idle_bytes, idle_wake_ups;
} Costs;

// From before the fork until the screen shows `text`.
static double first_frame_ms(const PtyOptions *options, const char *text)
{
    double times_ms[STARTS];
    for (int i = 0; i < STARTS; i++) {
        Pty *pty = pty_start(options);
        pty_expect(pty, text);
        times_ms[i] = pty_written_ms(pty) - pty_start_ms(pty);
        pty_close(pty);
    }
    return figure_median(times_ms, STARTS);
}

static double cpu_percent(Pty *pty, int ms)
{
    double before_ms = process_cpu_ms(pty_process(pty));
    pty_run_for(pty, ms);
    return (process_cpu_ms(pty_process(pty)) - before_ms) * 100 / ms;
}

static void measure_idle(Pty *pty, Costs *costs)
{
    pty_run_for(pty, IDLE_MS / 3);
    size_t bytes = pty_byte_count(pty);
    double wake_ups = process_wake_ups(pty_process(pty));
    pty_run_for(pty, IDLE_MS);
    costs->idle_bytes = (double)(pty_byte_count(pty) - bytes);
    costs->idle_wake_ups = process_wake_ups(pty_process(pty)) - wake_ups;
}

static Pty *start_running(const PtyOptions *options)
{
    Pty *pty = runway_start(options);
    pty_hold(pty, PTY_RIGHT);
    pty_run_for(pty, 500);
    return pty;
}

static Costs game_costs(const PtyOptions *options)
{
    Costs costs = {.first_frame_ms = first_frame_ms(options, "~")};
    Pty *pty = start_running(options);
    costs.cpu_percent = cpu_percent(pty, PLAY_MS);
    costs.megabytes = process_peak_megabytes(pty_process(pty));
    pty_send(pty, "p");
    pty_expect(pty, "Paused");
    measure_idle(pty, &costs);
    pty_close(pty);
    return costs;
}

static Costs peer_costs(PtyOptions options)
{
    if (access(PEER, X_OK) != 0)
        return (Costs){NAN, NAN, NAN, NAN, NAN};
    options.program = PEER;
    options.args[0] = NULL;
    Costs costs = {.first_frame_ms = first_frame_ms(&options, "start game")};
    Pty *pty = pty_start(&options);
    pty_expect(pty, "start game");
    measure_idle(pty, &costs);
    pty_send(pty, "y");
    costs.cpu_percent = cpu_percent(pty, PLAY_MS);
    costs.megabytes = process_peak_megabytes(pty_process(pty));
    pty_close(pty);
    return costs;
}

// Beside the left wall the camera stands still, so each step shows as a new column.
static Pty *start_by_wall(PtyOptions options)
{
    const char *level = "..P.....................................@\n"
                        "#########################################\n";
    options.args[0] = scratch_write("wall.level", level);
    Pty *pty = runway_start(&options);
    pty_run_for(pty, 300);
    return pty;
}

static bool has_stepped(Pty *pty, void *from)
{
    return runway_hero_column(pty) > *(int *)from;
}

static double step_ms(const PtyOptions *options)
{
    double times_ms[TAPS];
    for (int i = 0; i < TAPS; i++) {
        Pty *pty = start_by_wall(*options);
        pty_run_for(pty, i / 3);
        int from = runway_hero_column(pty);
        double sent_ms = pty_now_ms();
        pty_send(pty, PTY_RIGHT);
        pty_wait(pty, has_stepped, &from, "a step");
        times_ms[i] = pty_written_ms(pty) - sent_ms;
        pty_close(pty);
    }
    return figure_median(times_ms, TAPS);
}

static double longest_pause_ms(const PtyOptions *options, int delay_ms)
{
    Pty *pty = start_by_wall(*options);
    int column = runway_hero_column(pty);
    double down_ms = pty_now_ms(), stepped_ms = down_ms, longest_ms = 0, repeat_ms = delay_ms;
    pty_send(pty, PTY_RIGHT);
    while (pty_now_ms() < down_ms + delay_ms + 300) {
        if (pty_now_ms() >= down_ms + repeat_ms) {
            pty_send(pty, PTY_RIGHT);
            repeat_ms += 40;
        }
        bool stepped = pty_pump(pty, 1) && has_stepped(pty, &column);
        longest_ms = fmax(longest_ms, pty_now_ms() - stepped_ms);
        if (stepped) {
            column = runway_hero_column(pty);
            stepped_ms = pty_now_ms();
        }
    }
    pty_close(pty);
    return longest_ms;
}

static void measure(const char *term, int width, int height)
{
    PtyOptions options = {
        .args = {runway_write(1, NULL, 500)}, .term = term, .width = width, .height = height};
    Costs game = game_costs(&options), peer = peer_costs(options);
    double small = width == 80 ? 1 : NAN; // these targets are set for 80x24
    printf("The screen, %s, %dx%d\n", term, width, height);
    figure_at_most("key to first step, median ms", step_ms(&options), 10 * small, NULL, 0);
    figure_at_most("longest pause in a held key, ms", longest_pause_ms(&options, USUAL_DELAY_MS),
                   135, NULL, 0);
    figure_at_most("the same with X11's delay", longest_pause_ms(&options, X11_DELAY_MS), 270, NULL,
                   0);
    figure_at_most("first frame, median ms", game.first_frame_ms, 5 * small, PEER_NAME,
                   peer.first_frame_ms);
    figure_at_most("CPU while running, %", game.cpu_percent, NAN, PEER_NAME, peer.cpu_percent);
    figure_at_most("peak memory, MB", game.megabytes, 4 * small, PEER_NAME, peer.megabytes);
    figure_at_most("paused: bytes", game.idle_bytes, 0, PEER_NAME, peer.idle_bytes);
    figure_at_most("paused: wake-ups", game.idle_wake_ups, 0, PEER_NAME, peer.idle_wake_ups);
}

static void measure_menu_and_flood(void)
{
    static char flood[FLOOD_BYTES];
    Costs costs;
    Pty *pty = pty_play(NULL);
    pty_pump(pty, PTY_PATIENCE_MS);
    measure_idle(pty, &costs);
    pty_close(pty);
    printf("The screen, other cases\n");
    figure_at_most("title menu: bytes", costs.idle_bytes, 0, NULL, 0);
    figure_at_most("title menu: wake-ups", costs.idle_wake_ups, 0, NULL, 0);

    for (int i = 0; i < FLOOD_BYTES - 1; i++)
        flood[i] = "ad cx"[i % 5]; // none of which could choose Quit if the game pauses
    pty = runway_start(&(PtyOptions){.args = {runway_write(1, NULL, 500)}});
    pty_send(pty, flood);
    pty_run_for(pty, 500);
    figure_at_most("CPU under a flood of keys, %", cpu_percent(pty, IDLE_MS), 10, NULL, 0);
    pty_close(pty);
}

int main(void)
{
    scratch_use_as_home();
    measure("xterm-256color", 80, 24);
    measure("xterm-256color", 200, 50);
    measure_menu_and_flood();
    return figure_exit_status();
}
