#include "store/best_run.h"

#include "format/file.h"
#include "store/save_file.h"

#include <inttypes.h>

void best_run_folder(const char *folder, char path[PATH_SIZE])
{
    path_print(path, "%s/best", folder);
}

void best_run_path(const char *folder, uint64_t identity, char path[PATH_SIZE])
{
    path_print(path, "%s/best/%016" PRIx64 ".replay", folder, identity);
}

bool best_run_parse(Text text, Replay *run, Faults *faults)
{
    Level level = {0};
    bool sound = replay_parse(text, run, &level, faults);
    level_free(&level);
    if (sound && !(run->has_result && run->result.won && run->path.count > 0)) {
        faults_add(faults, 0, 0, "it is not a winning run with a path");
        return false;
    }
    return sound;
}

bool best_run_load(const char *path, Replay *run, Faults *faults)
{
    *run = (Replay){0};
    Text text;
    bool found = save_read(path, REPLAY_MAX_MEBIBYTES, &text, faults) && text.size > 0 &&
                 best_run_parse(text, run, faults);
    file_free(&text);
    return found;
}
