// Drawing ahead, through a real OpenSSH server behind a relay that delays every byte.
#include "core/run.h"
#include "format/level_text.h"
#include "format/replay.h"
#include "support/relay.h"
#include "support/scratch.h"
#include "support/sshd.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <sys/stat.h>

// It fits the window, so the camera stands still. Beside a wall the hero is drawn further on.
static const char level_text[] = "title: Far\n\n"
                                 "......................................@\n"
                                 "...P..................................@\n"
                                 "#######################################\n";

// A busy machine adds delays that no link has, so the best of a few tries counts.
enum { JUMP_COLUMNS = 36, TRIES = 3 };

static int hero_column(Pty *pty)
{
    int column = -1;
    pty_find(pty, "~", &column, NULL);
    return column;
}

static bool has_reached(Pty *pty, void *column)
{
    return hero_column(pty) >= *(int *)column;
}

// The tiles run before the first jump.
static double take_off(const char *path)
{
    Level level;
    Replay run;
    Journal journal = {0};
    World world;
    assert_true(replay_parse(text_of(scratch_read(path)), &run, &level, &(Faults){0}));
    world_start(&world, &level, &journal);
    double start_x = world.player.body.x, x = start_x;
    while (!(world.events & EVENT_JUMP) && world.tick < run.tape.ticks) {
        x = world.player.body.x;
        world_step(&world, tape_at(&run.tape, world.tick));
    }
    journal_free(&journal);
    replay_free(&run);
    level_free(&level);
    return x - start_x;
}

// Runs, and jumps at a mark on the screen. Returns how far past the picture the take-off was.
static double overshoot_tiles(const Sshd *sshd, const char *home, int trip_ms, const char *keys)
{
    char port[16], alias[64], replay[200], environment[200];
    Relay relay = relay_start(sshd_port(sshd), trip_ms);
    snprintf(port, sizeof port, "-p%d", relay.port);
    snprintf(alias, sizeof alias, "-oHostKeyAlias=[127.0.0.1]:%d", sshd_port(sshd));
    snprintf(replay, sizeof replay, "%s/run.replay", home);
    snprintf(environment, sizeof environment, "XDG_CONFIG_HOME=%s", home);
    const char *level = scratch_write("far.level", level_text);
    chmod(level, 0644);
    Pty *pty =
        sshd_connect(sshd, 0,
                     &(PtyOptions){.args = {"-t", port, alias, SSHD_HOST, environment, sshd_game(),
                                            level, "--record", replay, keys ? keys : "--keys=auto"},
                                   .kitty_flags = 15});
    pty_expect(pty, "Far");
    // A terminal is trusted with exact keys once it has reported a release.
    if (!keys)
        pty_send(pty, "\033[1;1:1B\033[1;1:3B");
    pty_run_for(pty, 1000);
    int start = hero_column(pty), mark = start + JUMP_COLUMNS;
    if (keys)
        pty_hold(pty, PTY_RIGHT);
    else
        pty_send(pty, "\033[1;1:1C");
    pty_wait(pty, has_reached, &mark, "the mark");
    double seen_tiles = (hero_column(pty) - start) / 2.0;
    pty_send(pty, keys ? " " : "\033[32;1:1u");
    pty_run_for(pty, trip_ms + 200);
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    relay_stop(relay);
    return take_off(replay) - seen_tiles;
}

// `keys` is NULL for exact ones.
static void assert_on_the_mark(const Sshd *sshd, const char *home, int trip_ms, const char *keys)
{
    double tiles = INFINITY;
    for (int i = 0; i < TRIES && fabs(tiles) > 0.5; i++)
        tiles = overshoot_tiles(sshd, home, trip_ms, keys);
    printf("%d ms, %s: %.2f tiles past the picture\n", trip_ms, keys ? keys : "exact", tiles);
    assert_near(tiles, 0, 0.5);
}

TEST(a_distant_jump_leaves_the_ground_where_it_was_seen)
{
    Sshd *sshd = sshd_start(&(SshdOptions){0});
    const char *home = sshd_folder("on");
    assert_on_the_mark(sshd, home, 100, "--keys=timed");
    assert_on_the_mark(sshd, home, 200, "--keys=timed");
    assert_on_the_mark(sshd, home, 200, "--keys=latched");
    assert_on_the_mark(sshd, home, 200, NULL);
    sshd_stop(sshd);
}

TEST(with_drawing_ahead_off_it_is_two_tiles_late)
{
    Sshd *sshd = sshd_start(&(SshdOptions){0});
    const char *home = sshd_folder("off");
    sshd_folder("off/tildehop");
    chmod(scratch_write("off/tildehop/settings", "draw-ahead: off\n"), 0644);
    double tiles = overshoot_tiles(sshd, home, 200, "--keys=timed");
    printf("200 ms, off: %.2f tiles past the picture\n", tiles);
    assert_true(tiles > 1.5);
    sshd_stop(sshd);
}
