#include "cli/exit.h"

#include "format/print.h"

#include <errno.h>
#include <string.h>

int exit_out_of_memory(void)
{
    fputs("tildehop: out of memory\n", stderr);
    return EXIT_FAILED;
}

int exit_cannot_record(const char *path)
{
    print_line(stderr, "%s: cannot write the replay: %s", path, strerror(errno));
    return EXIT_FAILED;
}
