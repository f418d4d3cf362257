#include "cli/host_levels.h"

#include "format/level_text.h"
#include "host/log.h"
#include "store/folders.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_EXTRA_LEVELS = 200 };

// A world begins with its first sound level, so that none is empty.
static bool add_level(Campaign *campaign, const char *new_world, Stage stage)
{
    Chapter chapter = {.name = new_world, .subtitle = "made on this host"};
    if (new_world && !campaign_add_chapter(campaign, chapter))
        return false;
    if (campaign_add_stage(campaign, stage))
        return true;
    campaign->chapter_count -= new_world != NULL;
    return false;
}

static void add_world(HostLevels *levels, const char *folder, const char *path, const char *name,
                      Campaign *campaign)
{
    int first = levels->files.count;
    Faults faults = {0};
    if (!path_is_folder(path))
        return;
    // A folder may hold only other folders, so having no levels is not worth a line in the log.
    if (!path_list_add_levels(&levels->files, path, &faults) && access(path, R_OK) != 0)
        host_log_faults(folder, path, &faults);
    for (int i = first; i < levels->files.count; i++) {
        const char *file = levels->files.paths[i];
        if (campaign->stage_count - campaign->story_count == MAX_EXTRA_LEVELS) {
            host_log(folder, "%s: skipped, as are any after it: the limit is %d levels", file,
                     MAX_EXTRA_LEVELS);
            return;
        }
        // With no path, a game in progress is not reloaded under its player.
        Stage stage = {.name = file + strlen(folder)};
        faults = (Faults){0};
        if (level_load(file, (Text){0}, &stage.level, &faults) && add_level(campaign, name, stage))
            name = NULL;
        else
            stage_free(&stage);
        host_log_faults(folder, file, &faults);
    }
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

void host_levels_add(HostLevels *levels, const char *folder, Campaign *campaign)
{
    char root[PATH_SIZE], path[PATH_SIZE];
    path_print(root, "%s/levels", folder);
    add_world(levels, folder, root, "extra", campaign);
    levels->entry_count = scandir(root, &levels->entries, is_visible, alphasort);
    for (int i = 0; i < levels->entry_count; i++)
        if (path_print(path, "%s/%s", root, levels->entries[i]->d_name))
            add_world(levels, folder, path, levels->entries[i]->d_name, campaign);
}

void host_levels_free(HostLevels *levels)
{
    for (int i = 0; i < levels->entry_count; i++)
        free(levels->entries[i]);
    free(levels->entries);
    path_list_free(&levels->files);
}
