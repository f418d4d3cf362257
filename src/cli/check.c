// tildehop --check
#include "cli/commands.h"
#include "format/level_text.h"

int check_command(const Options *options, const LevelFiles *files)
{
    (void)options;
    int status = EXIT_FINE;
    for (int i = 0; i < files->paths.count; i++) {
        Faults faults = {0};
        Level level;
        if (!level_load(files->paths.paths[i], files->legend, &level, &faults) ||
            faults.has_warning)
            status = EXIT_FAILED;
        faults_print(&faults, files->paths.paths[i], stderr);
        level_free(&level);
    }
    return status;
}
