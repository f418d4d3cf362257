// The real game through a real OpenSSH server, and inside tmux, screen and mosh.
#include "support/runway.h"
#include "support/scratch.h"
#include "support/sshd.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// Far enough to scroll.
static const char *short_level(void)
{
    const char *level = runway_write(1, NULL, 25);
    chmod(level, 0644);
    return level;
}

static void play_to_portal(Pty *pty, const char *replay)
{
    pty_expect(pty, "Runway");
    pty_hold_until(pty, PTY_RIGHT, "You win");
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(scratch_read(replay), "result: won");
    assert_false(pty_modes(pty).alternate_screen || pty_modes(pty).cursor_hidden);
    assert_false(pty_modes(pty).raw);
    pty_close(pty);
}

static const char *replay_in(const char *name)
{
    static char path[200];
    snprintf(path, sizeof path, "%s/run.replay", sshd_folder(name));
    return path;
}

TEST(a_level_is_played_to_its_portal_through_sshd)
{
    Sshd *sshd = sshd_start(&(SshdOptions){0});
    const char *replay = replay_in("played");
    PtyOptions client = {.args = {"-t", SSHD_HOST, sshd_game(), short_level(), "--record", replay},
                         .term = "a-terminal-that-the-server-lacks"};
    play_to_portal(sshd_connect(sshd, 0, &client), replay);
    sshd_stop(sshd);
}

TEST(a_client_without_a_terminal_is_told_what_to_do)
{
    Sshd *sshd = sshd_start(&(SshdOptions){0});
    Pty *pty =
        sshd_connect(sshd, 0, &(PtyOptions){.args = {SSHD_HOST, sshd_game(), short_level()}});
    assert_int_not_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_screen(pty), "not a terminal");
    pty_close(pty);
    sshd_stop(sshd);
}

static bool is_recorded(Pty *pty, void *replay)
{
    (void)pty;
    return strstr(scratch_read(replay), "[level]");
}

TEST(a_dropped_connection_still_leaves_its_recording)
{
    Sshd *sshd = sshd_start(&(SshdOptions){0});
    const char *replay = replay_in("dropped");
    Pty *pty = sshd_connect(
        sshd, 0,
        &(PtyOptions){.args = {"-t", SSHD_HOST, sshd_game(), short_level(), "--record", replay}});
    pty_expect(pty, "Runway");
    pty_hang_up(pty);
    pty_wait(pty, is_recorded, (void *)replay, "the recording");
    pty_close(pty);
    sshd_stop(sshd);
}

TEST(it_plays_inside_tmux)
{
    const char *replay = scratch_path("tmux.replay");
    PtyOptions tmux = {.program = "tmux",
                       .args = {"-S", scratch_path("tmux"), "-f", "/dev/null", "new-session",
                                pty_game(), short_level(), "--record", replay},
                       .env = {"TMUX="}};
    play_to_portal(pty_start(&tmux), replay);
}

TEST(it_plays_inside_screen)
{
    const char *replay = scratch_path("screen.replay");
    char folder[200];
    snprintf(folder, sizeof folder, "SCREENDIR=%s", scratch_path("screens"));
    PtyOptions screen = {
        .program = "screen",
        .args = {"-m", "-q", "-c", "/dev/null", pty_game(), short_level(), "--record", replay},
        .env = {folder}};
    play_to_portal(pty_start(&screen), replay);
}

TEST(it_plays_inside_mosh)
{
    const char *replay = scratch_path("mosh.replay");
    PtyOptions mosh = {.program = "mosh",
                       .args = {"--local", "--bind-server=127.0.0.1", "--", "127.0.0.1", pty_game(),
                                short_level(), "--record", replay},
                       .env = {"MOSH_SERVER_NETWORK_TMOUT=30"}};
    play_to_portal(pty_start(&mosh), replay);
}
