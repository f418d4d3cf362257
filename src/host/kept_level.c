#include "host/kept_level.h"

#include "format/level_text.h"
#include "host/log.h"
#include "store/atomic.h"
#include "store/folders.h"

#include <inttypes.h>
#include <unistd.h>

static const char *path_of(const char *folder, uint64_t identity, char path[PATH_SIZE])
{
    path_print(path, "%s/kept/%016" PRIx64 ".level", folder, identity);
    return path;
}

bool kept_level_load(const char *folder, uint64_t identity, Level *level)
{
    char path[PATH_SIZE];
    Faults faults = {0};
    bool sound = level_load(path_of(folder, identity, path), (Text){0}, level, &faults);
    host_log_faults(folder, path, &faults);
    return sound;
}

bool kept_level_save(const char *folder, const Level *level)
{
    char path[PATH_SIZE];
    return (path_print(path, "%s/kept", folder) && folder_make(path) &&
            atomic_write_locked(path_of(folder, level_identity(level), path), level_writer,
                                level)) ||
           host_log_errno(folder, "save a level");
}

void kept_level_remove(const char *folder, uint64_t identity)
{
    char path[PATH_SIZE];
    unlink(path_of(folder, identity, path));
}
