#include "support/shell.h"

#include "support/scratch.h"
#include "support/test.h"

#include <sys/wait.h>
#include <unistd.h>

Ran shell(const char *command)
{
    static const char script[] = "tildehop() { \"$TILDEHOP\" \"$@\"; }\n"
                                 "cd \"$1\" && eval \"$2\" </dev/null >.out 2>.err";
    const char *folder = scratch_path("");
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, "sh", folder, command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (Ran){.status = WEXITSTATUS(status),
                 .out = scratch_read(scratch_path(".out")),
                 .err = scratch_read(scratch_path(".err"))};
}
