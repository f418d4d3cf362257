#include "host/extra_worlds.h"

#include "host/log.h"
#include "store/folders.h"

enum { MAX_EXTRA_LEVELS = 200 };

static void log_faults(void *context, const char *file, const Faults *faults)
{
    const PackOptions *options = context;
    host_log_faults(options->host_folder, file, faults);
}

void extra_worlds_add(Campaign *campaign, const char *folder)
{
    char root[PATH_SIZE];
    if (!path_print(root, "%s/levels", folder) || !path_is_folder(root))
        return;
    PackOptions options = {.name = "extra",
                           .subtitle = "made on this host",
                           .host_folder = folder,
                           .max_stages = campaign->story_count + MAX_EXTRA_LEVELS,
                           .report = log_faults,
                           .context = &options};
    if (path_has_levels(root))
        campaign_add_pack(campaign, root, &options);
    options.name = NULL;
    PathList packs = {0};
    path_list_add_packs(&packs, root);
    for (int i = 0; i < packs.count; i++)
        if (path_has_levels(packs.paths[i]))
            campaign_add_pack(campaign, packs.paths[i], &options);
    path_list_free(&packs);
}
