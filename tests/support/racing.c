#include "support/racing.h"

#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ROWS = 20 };

// The selected row, up to the end of its line.
static const char *selection(Pty *pty, char row[200])
{
    const char *at = strstr(pty_screen(pty), "| > ");
    snprintf(row, 200, "%.*s", at ? (int)strcspn(at + 4, "|\n") : 0, at ? at + 4 : "");
    return row;
}

static bool has_moved(Pty *pty, void *before)
{
    char row[200];
    return selection(pty, row)[0] && strcmp(row, before) != 0;
}

void racing_choose(Pty *pty, const char *label)
{
    char row[200];
    pty_expect(pty, label);
    for (int i = 0; strncmp(selection(pty, row), label, strlen(label)) != 0; i++) {
        assert_true(i < MOST_ROWS);
        pty_send(pty, PTY_DOWN);
        pty_wait(pty, has_moved, row, "the next row");
        // The rest of the frame.
        pty_pump(pty, 0);
    }
    pty_send(pty, "\r");
}

void racing_open_list(Pty *pty)
{
    pty_expect(pty, "Enter choose");
    racing_choose(pty, "Race and watch");
    pty_expect(pty, "Esc back");
}

void racing_open_on_last_level(Pty *pty)
{
    pty_expect(pty, "which level?");
    pty_send(pty, PTY_UP "\r");
    pty_expect(pty, "start the countdown");
}
