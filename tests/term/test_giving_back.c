// However the real game ends or stops, the shell gets its terminal as it was.
#include "support/runway.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#define KITTY_CTRL_C "\033[99;5u"

static void assert_given_back(Pty *pty)
{
    PtyModes modes = pty_modes(pty);
    assert_false(modes.raw);
    assert_false(modes.alternate_screen || modes.cursor_hidden);
    assert_false(modes.wrap_off || modes.focus || modes.paste || modes.mouse || modes.win32_keys);
    assert_int_equal(modes.kitty_flags, 0);
    assert_int_equal(pty_unread_input(pty), 0);
}

static Pty *start_recording(int round_trip_ms)
{
    remove(scratch_path("run.replay"));
    Pty *pty = runway_start(
        &(PtyOptions){.args = {runway_write(1, NULL, 500), "--record", scratch_path("run.replay")},
                      .kitty_flags = 31,
                      .round_trip_ms = round_trip_ms});
    pty_expect_kitty_keys(pty);
    return pty;
}

static void assert_recorded(void)
{
    assert_contains(scratch_read(scratch_path("run.replay")), "[level]");
}

TEST(the_game_takes_the_terminal_and_ctrl_c_gives_it_back)
{
    Pty *pty = start_recording(0);
    PtyModes modes = pty_modes(pty);
    assert_true(modes.raw && modes.alternate_screen && modes.cursor_hidden);
    assert_true(modes.focus && modes.paste && !modes.win32_keys && !modes.mouse);
    pty_send(pty, KITTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_given_back(pty);
    assert_recorded();
    pty_close(pty);
}

TEST(a_signal_gives_it_back_and_still_records)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = start_recording(0);
        kill(pty_process(pty), signals[i]);
        assert_int_equal(pty_wait_exit(pty), 128 + signals[i]);
        assert_given_back(pty);
        assert_recorded();
        pty_close(pty);
    }
}

TEST(a_crash_gives_it_back_and_is_still_a_crash)
{
    static const int signals[] = {SIGSEGV, SIGABRT, SIGBUS};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = start_recording(0);
        kill(pty_process(pty), signals[i]);
        assert_int_not_equal(pty_wait_exit(pty), 0);
        assert_given_back(pty);
        pty_close(pty);
    }
}

static bool has_no_kitty_keys(Pty *pty, void *context)
{
    (void)context;
    return pty_modes(pty).kitty_flags == 0;
}

TEST(on_a_slow_link_no_late_release_or_answer_reaches_the_shell)
{
    Pty *pty = start_recording(200);
    pty_send(pty, KITTY_CTRL_C);
    pty_pump(pty, 150);
    if (pty_modes(pty).kitty_flags != 0)
        pty_send(pty, "\033[99;5:3u");
    pty_wait(pty, has_no_kitty_keys, NULL, "the end of the kitty protocol");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_run_for(pty, 150);
    assert_given_back(pty);
    pty_close(pty);
}

TEST(a_hang_up_ends_the_game_and_records_even_when_no_signal_comes)
{
    // The shell leads the session and ignores the signal, so the game is never sent it.
    remove(scratch_path("run.replay"));
    Pty *pty = runway_start(&(PtyOptions){.program = "sh",
                                          .args = {"-c", "trap '' HUP; \"$@\"; exit $?", "sh",
                                                   pty_game(), runway_write(1, NULL, 500),
                                                   "--record", scratch_path("run.replay")}});
    pty_send(pty, "p");
    pty_expect(pty, "Paused");
    pty_hang_up(pty);
    assert_int_equal(pty_wait_exit(pty), 128 + SIGHUP);
    assert_recorded();
    pty_close(pty);
}

TEST(ctrl_z_gives_it_back_and_fg_resumes_paused)
{
    Pty *pty =
        runway_start(&(PtyOptions){.program = "sh",
                                   .args = {"-mc", "\"$@\"; echo in the shell; read line; fg", "sh",
                                            pty_game(), runway_write(1, NULL, 500)},
                                   .kitty_flags = 31});
    pty_expect_kitty_keys(pty);
    pty_send(pty, "\033[122;5u");
    pty_expect(pty, "in the shell");
    assert_given_back(pty);

    pty_send(pty, "\n");
    pty_expect(pty, "Paused");
    pty_expect_kitty_keys(pty);
    assert_true(pty_modes(pty).raw && pty_modes(pty).alternate_screen);
    pty_send(pty, KITTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_given_back(pty);
    pty_close(pty);
}

TEST(a_terminal_without_the_kitty_protocol_is_never_pushed_or_popped)
{
    Pty *pty = runway_start(&(PtyOptions){.args = {runway_write(1, NULL, 500)}});
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_null(strstr(pty_output(pty), "\033[>"));
    assert_null(strstr(pty_output(pty), "\033[<"));
    pty_close(pty);
}

TEST(a_terminal_that_cannot_draw_is_refused_and_left_alone)
{
    Pty *pty = pty_start(&(PtyOptions){.args = {runway_write(1, NULL, 500)}, .term = "dumb"});
    assert_int_equal(pty_wait_exit(pty), 1);
    assert_contains(pty_screen(pty), "cannot move its cursor");
    assert_given_back(pty);
    pty_close(pty);
}
