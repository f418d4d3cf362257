// The real game in a pty, on odd terminals and odd links.
#include "support/runway.h"
#include "support/test.h"

#include <string.h>

static Pty *start(PtyOptions options)
{
    options.args[0] = runway_write(1, NULL, 500);
    return runway_start(&options);
}

static bool hero_is_past(Pty *pty, void *column)
{
    return runway_hero_column(pty) > *(int *)column;
}

static void assert_plays(Pty *pty)
{
    int column = runway_hero_column(pty);
    pty_hold(pty, PTY_RIGHT);
    pty_wait(pty, hero_is_past, &column, "a step to the right");
    pty_hold(pty, NULL);
}

static int highest_colour(const Pty *pty)
{
    int highest = PTY_DEFAULT_COLOUR;
    for (int i = 0; i < 80 * 24; i++) {
        PtyCell cell = pty_cell(pty, i % 80, i / 80);
        highest = max_int(highest, max_int(cell.fg, cell.bg));
    }
    return highest;
}

TEST(every_terminal_plays_in_ascii_and_in_the_colours_that_it_has)
{
    static const struct {
        const char *term, *variable;
        int least, most;
    } terminals[] = {
        {"xterm-256color", "LC_ALL=C", 16, 255},
        {"tmux-256color", NULL, 16, 255},
        {"no-such-terminal", NULL, 16, 255},
        {"", NULL, 16, 255},
        {"xterm", NULL, 1, 7},
        {"screen", NULL, 1, 7},
        {"linux", NULL, 1, 7},
        {"xterm-256color", "COLUMNS=30000", 16, 255},
        {"vt100", NULL, -1, -1},
        {"xterm-256color", "NO_COLOR=1", -1, -1},
    };
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        Pty *pty = start((PtyOptions){.term = terminals[i].term, .env = {terminals[i].variable}});
        assert_plays(pty);
        assert_between(highest_colour(pty), terminals[i].least, terminals[i].most);
        for (const char *at = pty_output(pty); *at; at++)
            assert_between(*at, 1, '~');
        pty_close(pty);
    }
}

TEST(a_terminal_that_never_answers_still_plays)
{
    Pty *pty = start((PtyOptions){.silent = true});
    assert_plays(pty);
    pty_send(pty, "f");
    pty_expect(pty, "no answer");
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_terminal_that_falls_silent_pauses_the_game)
{
    Pty *pty = start((PtyOptions){0});
    assert_plays(pty);
    pty_set_silent(pty, true);
    pty_hold_until(pty, PTY_RIGHT, "Paused");
    pty_close(pty);
}

TEST(losing_focus_pauses_and_then_nothing_is_sent)
{
    Pty *pty = start((PtyOptions){0});
    pty_send(pty, "\033[O");
    pty_expect(pty, "Paused");
    while (pty_pump(pty, 100))
        continue;
    pty_send(pty, "\033[I");
    assert_false(pty_pump(pty, 200));
    pty_close(pty);
}

TEST(ctrl_s_freezes_nothing)
{
    Pty *pty = start((PtyOptions){0});
    pty_send(pty, "\023");
    assert_plays(pty);
    pty_close(pty);
}

TEST(a_tiny_window_says_so_and_the_game_comes_back_paused)
{
    static const int sizes[][2] = {{1, 1}, {200, 1}, {1, 60}, {2, 2}, {700, 200}, {30, 10}};
    Pty *pty = start((PtyOptions){0});
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i][0], sizes[i][1]);
        pty_pump(pty, PTY_PATIENCE_MS);
    }
    pty_expect(pty, "too small");
    pty_resize(pty, 100, 30);
    pty_expect(pty, "Resume");
    pty_send(pty, "p");
    pty_expect_gone(pty, "Paused");
    pty_expect(pty, "~");
    assert_plays(pty);
    pty_close(pty);
}

TEST(statistics_show_and_tab_goes_round_the_draw_styles)
{
    static const char *const styles[] = {"full repaint", "changed cells", "style row shift  ",
                                         "pages", "(auto)"};
    Pty *pty = start((PtyOptions){0});
    pty_send(pty, "f");
    pty_expect(pty, "Tab next style");
    assert_contains(pty_screen(pty), "frames/s");
    assert_contains(pty_screen(pty), "bytes/s");
    assert_contains(pty_screen(pty), "round trip");
    for (int i = 0; i < COUNT_OF(styles); i++) {
        pty_send(pty, "\t");
        pty_expect(pty, styles[i]);
    }
    pty_send(pty, "f");
    pty_expect_gone(pty, "frames/s");
    pty_close(pty);
}

TEST(a_slow_link_sheds_detail_by_itself)
{
    Pty *pty = start((PtyOptions){.bytes_per_second = 2000, .round_trip_ms = 100});
    pty_send(pty, "f");
    pty_hold_until(pty, PTY_RIGHT, "pages (auto)");
    pty_close(pty);
}

TEST(a_flood_of_input_is_worked_through)
{
    static char flood[200000];
    memset(flood, '0', sizeof flood - 1);
    Pty *pty = start((PtyOptions){0});
    pty_send(pty, flood);
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}
