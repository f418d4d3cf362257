#include "support/visit.h"

#include "store/folders.h"
#include "support/scratch.h"
#include "support/test.h"

#include <sys/stat.h>

void visit_add_level(const char *host, const char *file, const char *text)
{
    char name[PATH_SIZE];
    path_print(name, "%s/levels", host);
    assert_true(folder_make(scratch_path(name)));
    // The host may run under another account.
    chmod(scratch_path(name), 0755);
    path_print(name, "%s/levels/%s", host, file);
    chmod(scratch_write(name, text), 0644);
}

void visit_join(Pty *pty, const char *nickname)
{
    pty_expect(pty, "Choose a name");
    pty_send(pty, nickname);
    pty_send(pty, "\r");
}

void visit_play_last_level(Pty *pty)
{
    pty_expect(pty, "Playing as");
    pty_send(pty, PTY_DOWN "\r" PTY_UP "\r");
    pty_expect(pty, "jump");
}

void visit_open_last_board(Pty *pty)
{
    pty_expect(pty, "Playing as");
    pty_send(pty, PTY_DOWN "\r" PTY_UP "b");
    pty_expect(pty, "find me");
}

void visit_win_last_level(Pty *pty)
{
    visit_play_last_level(pty);
    pty_hold_until(pty, PTY_RIGHT, "Level clear");
    pty_expect(pty, "leaderboard");
}

void visit_end(Pty *pty)
{
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}
