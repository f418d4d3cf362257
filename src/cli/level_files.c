#include "cli/level_files.h"

#include "cli/exit.h"
#include "format/pack.h"

static int run_level(const PackLevel *entry, const char *file, Text legend, const Options *options,
                     LevelCommand *run)
{
    char label[sizeof(FaultText)];
    snprintf(label, sizeof label, "%s", file);
    if (!entry->path)
        snprintf(label, sizeof label, "%s[%s]", file, entry->name);
    Level level;
    Faults faults = {0};
    bool loaded = pack_load_level(entry, legend, &level, &faults);
    // Faults have their line in the file, and remarks have none.
    faults_print(&faults, loaded ? label : file, stderr);
    int status =
        loaded ? run(&(NamedLevel){label, &level, faults.has_warning}, options) : EXIT_FAILED;
    level_free(&level);
    return status;
}

// The levels beside an index are among the paths already.
static int run_pack(const char *path, const Options *options, LevelCommand *run)
{
    Pack pack;
    Faults faults = {0};
    bool loaded = pack_load(path, &pack, &faults);
    int worst = loaded ? EXIT_FINE : EXIT_FAILED;
    faults_print(&faults, path, stderr);
    for (int i = 0; loaded && i < pack.level_count; i++)
        if (!pack.levels[i].path)
            worst =
                exit_status_worse(worst, run_level(&pack.levels[i], path, (Text){0}, options, run));
    pack_free(&pack);
    return worst;
}

int level_files_run(const LevelFiles *files, const Options *options, LevelCommand *run)
{
    int worst = EXIT_FINE;
    for (int i = 0; i < files->paths.count; i++) {
        char *path = files->paths.paths[i];
        worst = exit_status_worse(
            worst, path_is_pack(path)
                       ? run_pack(path, options, run)
                       : run_level(&(PackLevel){.path = path}, path, files->legend, options, run));
    }
    return worst;
}
