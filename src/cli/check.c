// tildehop --check
#include "cli/commands.h"

static int check_level(const NamedLevel *named, const Options *options)
{
    (void)options;
    return named->has_warning ? EXIT_FAILED : EXIT_FINE;
}

int check_command(const Options *options, const LevelFiles *files)
{
    return level_files_run(files, options, check_level);
}
