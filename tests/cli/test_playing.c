// The real program in a pty.
#include "support/pty.h"
#include "support/scratch.h"
#include "support/shell.h"
#include "support/test.h"

#include <stdio.h>

static const char level[] = "title: Stroll\n.P..o...@\n#########\n";

TEST(a_level_is_played_to_its_portal_and_its_recording_verifies)
{
    Pty *pty = pty_start(
        &(PtyOptions){.args = {"--record", scratch_path("run"), scratch_write("a.level", level)}});
    pty_expect(pty, "Stroll");
    pty_hold_until(pty, PTY_RIGHT, "You win!");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);

    pty = pty_start(
        &(PtyOptions){.args = {"--record", scratch_path("run"), scratch_path("a.level")}});
    pty_expect(pty, "Stroll");
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    Ran ran = shell("tildehop --verify run run-2");
    assert_contains(ran.out, "run: won ticks=");
    assert_contains(ran.out, "run-2: unfinished");
    assert_int_equal(ran.status, 0);

    pty = pty_start(&(PtyOptions){.args = {"--replay", scratch_path("run")}});
    pty_expect(pty, "won");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_level_can_come_through_a_pipe)
{
    Pty *pty = pty_start(
        &(PtyOptions){.program = "sh",
                      .args = {"-c", "exec 4<&0; cat \"$0\" | \"$TILDEHOP\" /dev/fd/3 3<&0 <&4",
                               scratch_write("a.level", level)}});
    pty_expect(pty, "Stroll");
    pty_hold_until(pty, PTY_RIGHT, "You win!");
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_bare_20_by_20_grid_is_on_the_screen_whole)
{
    char grid[20 * 21 + 1] = "";
    for (int y = 0; y < 20; y++)
        snprintf(grid + y * 21, 22, "%s\n",
                 y == 0    ? "...................@"
                 : y == 18 ? "P..................."
                 : y == 19 ? "bbbbbbbbbbbbbbbbbbbb"
                           : "....................");
    Pty *pty = pty_play(scratch_write("bare.level", grid));
    pty_expect(pty, "quit");
    pty_expect(pty, "@");
    int hero_x, hero_y, portal_x, portal_y;
    assert_true(pty_find(pty, "~", &hero_x, &hero_y));
    assert_true(pty_find(pty, "@", &portal_x, &portal_y));
    assert_near(portal_x - hero_x, 38, 1);
    assert_near(hero_y - portal_y, 18, 1);
    assert_between(hero_y, 1, 21);
    pty_close(pty);
}

TEST(wide_and_accented_titles_take_their_right_width)
{
    Pty *pty =
        pty_play(scratch_write("a.level", "title: \xe5\xb1\xb1\xc3\xa9\033[2JEnd\n.P.@\n####\n"));
    pty_expect(pty, "?[2JEnd");
    int x = 0;
    while (x < 40 && pty_cell(pty, x, 0).glyph != 0x5c71)
        x++;
    assert_int_equal(pty_cell(pty, x + 2, 0).glyph, 0xe9);
    assert_int_equal(pty_cell(pty, x + 3, 0).glyph, '?');
    pty_close(pty);
}

TEST(with_no_home_it_says_so_and_plays)
{
    Pty *pty = pty_start(
        &(PtyOptions){.args = {scratch_write("a.level", level)}, .env = {"HOME=/dev/null/home"}});
    pty_expect(pty, "Cannot save");
    pty_hold_until(pty, PTY_RIGHT, "You win!");
    pty_close(pty);
}
