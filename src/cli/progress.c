#include "cli/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum { COLUMNS = 60 };

static bool is_shown;

void progress_show(const char *doing, int64_t steps)
{
    if (!isatty(STDERR_FILENO))
        return;
    char line[COLUMNS];
    snprintf(line, sizeof line, "%s: %lld million steps", doing, (long long)(steps / 1000000));
    fprintf(stderr, "%-*s\r", COLUMNS, line);
    is_shown = true;
}

void progress_end(void)
{
    if (is_shown)
        fprintf(stderr, "%*s\r", COLUMNS, "");
    is_shown = false;
}
