// tildehop --generate
#include "generate/generate.h"

#include "cli/commands.h"

#include <stdlib.h>

int generate_command(const Options *options, const LevelFiles *files)
{
    (void)files;
    char *level = generate_level(options->files[0], options->difficulty);
    if (!level)
        return exit_out_of_memory();
    fputs(level, stdout);
    free(level);
    return EXIT_FINE;
}
