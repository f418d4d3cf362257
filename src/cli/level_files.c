#include "cli/level_files.h"

#include "cli/exit.h"
#include "format/pack.h"

typedef struct {
    const LevelFiles *files;
    const Options *options;
    LevelCommand *command;
    int status;
} LevelRun;

// Returns its number of tiles.
static int run_level(LevelRun *run, const PackLevel *entry, const char *file)
{
    char label[sizeof(FaultText)];
    snprintf(label, sizeof label, "%s", file);
    if (!entry->path)
        snprintf(label, sizeof label, "%s[%s]", file, entry->name);
    Level level;
    Faults faults = {0};
    bool loaded = pack_load_level(entry, run->files->legend, &level, &faults);
    // Faults have their line in the file, and remarks have none.
    faults_print(&faults, loaded ? label : file, stderr);
    int status = loaded
                     ? run->command(&(NamedLevel){label, &level, faults.has_warning}, run->options)
                     : EXIT_FAILED;
    run->status = exit_status_worse(run->status, status);
    int tiles = level.width * level.height;
    level_free(&level);
    return tiles;
}

static void run_pack(LevelRun *run, const char *path)
{
    Pack pack;
    Faults faults = {0};
    pack_load(path, &pack, &faults);
    for (int i = 0, tiles = 0; faults.count == 0 && i < pack.level_count; i++) {
        const PackLevel *entry = &pack.levels[i];
        if (!entry->path && pack_has_room(tiles, entry, &faults))
            tiles += run_level(run, entry, path);
        // Unless an index is named alone, the levels beside it are among the paths already.
        else if (entry->path && run->files->paths.count == 1)
            run_level(run, entry, entry->path);
    }
    faults_print(&faults, path, stderr);
    if (faults.count > 0)
        run->status = EXIT_FAILED;
    pack_free(&pack);
}

int level_files_run(const LevelFiles *files, const Options *options, LevelCommand *command)
{
    LevelRun run = {.files = files, .options = options, .command = command};
    for (int i = 0; i < files->paths.count; i++) {
        char *path = files->paths.paths[i];
        if (path_is_pack(path))
            run_pack(&run, path);
        else
            run_level(&run, &(PackLevel){.path = path}, path);
    }
    return run.status;
}
