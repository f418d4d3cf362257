#include "cli/exit.h"

#include "format/print.h"

#include <errno.h>
#include <string.h>

int exit_out_of_memory(void)
{
    fputs("tildehop: out of memory\n", stderr);
    return EXIT_FAILED;
}

int exit_cannot_write(const char *path, const char *kind)
{
    print_line(stderr, "%s: cannot write the %s: %s", path, kind, strerror(errno));
    return EXIT_FAILED;
}
