// tildehop --host: one visitor's game, as sshd starts it.
#include "cli/commands.h"
#include "cli/game.h"
#include "cli/host_admin.h"
#include "cli/host_levels.h"
#include "format/file.h"
#include "format/print.h"
#include "host/arrival.h"
#include "host/installed.h"
#include "host/log.h"
#include "host/restrict.h"
#include "live/live.h"
#include "screens/nickname.h"
#include "screens/preferences.h"
#include "screens/title.h"
#include "term/tty.h"

#include <locale.h>
#include <stdlib.h>

static Visitor identify(const char *player)
{
    const char *auth_path = getenv("SSH_USER_AUTH"), *connection = getenv("SSH_CONNECTION");
    Text auth_info = {0};
    Faults faults = {0};
    if (auth_path && !player)
        file_read(auth_path, 1, &auth_info, &faults);
    Visitor visitor = visitor_of(player, auth_info, text_of(connection ? connection : ""));
    file_free(&auth_info);
    return visitor;
}

static int refuse(const Host *host, HostAnswer answer)
{
    if (answer.verdict == HOST_BAD_NAME) {
        options_refuse("--player %s: %s", host->visitor.player, answer.why);
        return EXIT_USAGE;
    }
    if (answer.verdict == HOST_NO_FOLDER)
        print_line(stderr, "tildehop: cannot host in %s: %s", host->folder, answer.why);
    else
        print_line(stderr, "tildehop: %s", answer.why);
    return EXIT_FAILED;
}

static int run_restricted(App *app, SessionOptions options)
{
    options.no_suspend = true;
    options.idle_seconds = HOST_IDLE_SECONDS;
    options.cpu_percent = HOST_CPU_PERCENT;
    restrict_subprocesses(true);
    int status = session_run(app, &options);
    restrict_subprocesses(false);
    return status;
}

static int play(Host *host, App *app, const SessionOptions *options)
{
    HostAnswer answer = host_arrive(host);
    if (answer.verdict != HOST_OK)
        return refuse(host, answer);
    installed_record(host);
    preferences_load_keys(app);
    app->host = host;
    // Without a seat the game is only played alone.
    app->live = live_join(host->folder, tty_now_ms());
    if (!app->live)
        host_log_errno(host->folder, "take a seat in live");
    bool opened = title_open(app) && (!host_needs_nickname(host) || nickname_open(app));
    return opened ? run_restricted(app, *options) : exit_out_of_memory();
}

int host_command(const Options *options, const LevelFiles *files)
{
    (void)files;
    const char *player = options->host.player;
    Host host = {.folder = options->files[0], .visitor = identify(player), .seats = -1};
    restrict_process();
    setlocale(LC_CTYPE, "");
    if (host_admin_is_asked(&options->host))
        return host_admin_run(host.folder, &options->host);
    const char *fault = player ? name_fault(text_of(player)) : NULL;
    if (fault)
        return refuse(&host, (HostAnswer){HOST_BAD_NAME, fault});
    if (!session_has_terminal())
        return EXIT_FAILED;
    host.store = store_open_guest();
    if (!host.store)
        return exit_out_of_memory();
    App app;
    HostLevels levels = {0};
    app_start(&app, host.store);
    app.key_option = options->key_option;
    bool loaded = campaign_load(&app.campaign);
    if (loaded)
        host_levels_add(&levels, host.folder, &app.campaign);
    int status = loaded && installed_list(&host, &app.campaign)
                     ? play(&host, &app, &options->session)
                     : exit_out_of_memory();
    game_finish(&app);
    live_leave(app.live);
    host_levels_free(&levels);
    store_close(host.store);
    host_leave(&host);
    return status;
}
