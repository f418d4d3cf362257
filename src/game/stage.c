#include "game/stage.h"

#include "format/file.h"
#include "format/level_text.h"

#include <stdlib.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

// 0 for a pipe, and for a file that an editor has moved aside for a moment. Tools can put a
// modification time back, but not the time of the last change.
static uint64_t stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    uint64_t stamp = hash_mix((uint64_t)status.st_ino, (uint64_t)status.st_size);
    return hash_mix(hash_mix(stamp, (uint64_t)status.st_ctim.tv_sec),
                    (uint64_t)status.st_ctim.tv_nsec);
}

bool stage_load(Stage *stage, const char *path, Text legend, Faults *faults)
{
    *stage = (Stage){.path = path, .legend = legend, .stamp = stamp_of(path)};
    bool loaded = level_load(path, legend, &stage->level, faults);
    if (loaded && faults->remark_count > 0)
        stage->remark =
            text_copy(text_of(fault_text(&faults->remarks[0], file_name_of(path)).text));
    return loaded;
}

const Level *stage_level(Stage *stage)
{
    if (!stage->level.tiles) {
        Faults faults = {0};
        level_free(&stage->level);
        if (!level_parse(stage->text, (Text){0}, &stage->level, NULL, &faults))
            level_free(&stage->level);
    }
    return stage->level.tiles ? &stage->level : NULL;
}

const Level *stage_summary(Stage *stage)
{
    if (stage->level.width == 0 && stage_level(stage)) {
        stage->identity = level_identity(&stage->level);
        level_free_grid(&stage->level);
    }
    return stage->level.width > 0 ? &stage->level : NULL;
}

uint64_t stage_identity(Stage *stage)
{
    if (stage_summary(stage) && !stage->identity)
        stage->identity = level_identity(&stage->level);
    return stage->identity;
}

void stage_replace(Stage *stage, Level level)
{
    level_free(&stage->level);
    stage->level = level;
    stage->identity = 0;
}

const char *stage_title(Stage *stage)
{
    if (stage_summary(stage) && stage->level.title)
        return stage->level.title;
    if (stage->file_name)
        return stage->file_name;
    return file_name_of(stage->path ? stage->path : stage->name ? stage->name : "");
}

bool stage_has_changed(Stage *stage)
{
    uint64_t stamp = stage->stamp ? stamp_of(stage->path) : 0;
    if (stamp == 0 || stamp == stage->stamp)
        return false;
    stage->stamp = stamp;
    return true;
}

void stage_free(Stage *stage)
{
    free(stage->remark);
    stage->remark = NULL;
    level_free(&stage->level);
}
