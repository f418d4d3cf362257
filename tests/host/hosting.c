#include "host/hosting.h"

#include "format/level_text.h"
#include "host/installed.h"
#include "support/scratch.h"
#include "support/sprint.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char *folder;

void hosting_use(const char *name)
{
    folder = scratch_path(name);
}

Ran hosting_say(const char *who, const char *words, const char *input)
{
    const char *key = strncmp(who, "key:", 4) == 0 ? who + 4 : NULL;
    char command[PATH_SIZE];
    path_print(command, "publickey ssh-ed25519 %s\n", key ? key : "");
    scratch_write("auth", key ? command : "");
    scratch_write("words", words);
    scratch_write("input", input ? input : "");
    path_print(command,
               "SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND=$(cat words) \"$TILDEHOP\" --host '%s' %s "
               "%s <input",
               folder, key || !*who ? "" : "--player", key ? "" : who);
    return shell(command);
}

Ran hosting_administer(const char *options)
{
    char command[PATH_SIZE];
    path_print(command, "tildehop --host '%s' %s", folder, options);
    return shell(command);
}

const char *hosting_log(void)
{
    char path[PATH_SIZE];
    path_print(path, "%s/log", folder);
    return scratch_read(path);
}

static Host host_for(const char *player)
{
    return (Host){.folder = folder,
                  .visitor = visitor_of(player, text_of(""), text_of("")),
                  .store = store_open_guest()};
}

void hosting_win(const char *player, const char *level_text, int wait_ticks)
{
    Host host = host_for(player);
    // What the last visit listed stands for what is installed.
    Catalogue catalogue;
    catalogue_load(folder, &catalogue);
    for (int i = 0; i < catalogue.count; i++)
        if (listing_is_installed(catalogue.listings[i].kind) && !catalogue.listings[i].is_earlier)
            catalogue_add(&host.installed, catalogue.listings[i]);
    catalogue_free(&catalogue);
    assert_int_equal(host_arrive(&host).verdict, HOST_OK);
    Level level;
    assert_true(level_parse(text_of(level_text), (Text){0}, &level, NULL, &(Faults){0}));
    Replay run = sprint_run(wait_ticks);
    assert_true(store_submit(host.store, &level, NULL, &run));
    replay_free(&run);
    level_free(&level);
    store_close(host.store);
    host_leave(&host);
}

Headless *hosting_begin(const char *player, const char *const *campaign)
{
    static const char *const names[] = {"one", "two", "three"};
    Host *host = malloc(sizeof *host);
    assert_non_null(host);
    *host = host_for(player);
    Headless *headless = headless_new(host->store);
    App *app = &headless->app;
    app->host = host;
    assert_true(campaign_add_chapter(&app->campaign, (Chapter){.name = "/tmp"}));
    for (int i = 0; i < COUNT_OF(names) && campaign[i]; i++)
        assert_true(campaign_add_stage(
            &app->campaign, (StageEntry){.name = names[i], .text = text_of(campaign[i])}));
    app->campaign.story_count = app->campaign.stage_count;
    assert_true(installed_list(host, &app->campaign));
    assert_int_equal(host_arrive(host).verdict, HOST_OK);
    installed_record(host);
    return headless;
}

void hosting_end(Headless *headless)
{
    Host *host = headless->app.host;
    headless_free(headless);
    host_leave(host);
    free(host);
}
