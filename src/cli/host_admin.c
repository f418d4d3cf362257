#include "cli/host_admin.h"

#include "cli/exit.h"
#include "format/print.h"
#include "host/log.h"
#include "host/roster.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static int count_asked(const HostOptions *options)
{
    return options->list + !!options->remove + !!options->rename + !!options->ban +
           !!options->unban;
}

bool host_admin_is_asked(const HostOptions *options)
{
    return count_asked(options) > 0;
}

static int fail(const char *folder, const char *why, const char *detail)
{
    print_line(stderr, "%s: %s %s", folder, why, detail);
    return EXIT_FAILED;
}

static int list(const char *folder, const Roster *roster)
{
    printf("%-7s %-*s %-6s %s\n", "NUMBER", PLAYER_NAME_MAX, "NAME", "KIND", "DAYS AWAY");
    for (int i = 0; i < roster->count; i++) {
        const Member *member = &roster->members[i];
        printf("%-7d %-*s %-6s %.0f%s\n", member->number, PLAYER_NAME_MAX, member->name,
               member->named ? "named" : "key", member_days_away(folder, member->number),
               member->banned ? " banned" : "");
    }
    return EXIT_FINE;
}

// Cuts OLD=NEW. False if either is no name.
static bool read_renaming(const char *value, Text *old, Text *new_name)
{
    if (!text_split(text_of(value), '=', old, new_name))
        return options_refuse("--rename takes OLD=NEW, not \"%s\"", value);
    const char *fault = name_fault(*new_name);
    return !fault || options_refuse("--rename %s: %s", value, fault);
}

static int change(const char *folder, Roster *roster, const HostOptions *options)
{
    const char *value = options->remove  ? options->remove
                        : options->ban   ? options->ban
                        : options->unban ? options->unban
                                         : options->rename;
    Text name = text_of(value), new_name = {0};
    if (options->rename && !read_renaming(value, &name, &new_name))
        return EXIT_USAGE;
    Member *member = roster_with_name(roster, name);
    if (!member)
        return fail(folder, "there is no such player:", value);
    const Member *holder = roster_with_name(roster, new_name);
    if (holder && holder != member)
        return fail(folder, "there is already a player called", holder->name);

    const char *done = "removed";
    if (options->rename) {
        snprintf(member->name, sizeof member->name, "%.*s", QUOTED(new_name));
        done = "renamed";
    } else if (!options->remove) {
        member->banned = options->ban != NULL;
        done = member->banned ? "banned" : "unbanned";
    }
    if (!(options->remove ? roster_remove(folder, roster, member) : roster_save(folder, roster)))
        return fail(folder, "cannot save the change:", strerror(errno));
    host_log(folder, "%s %s", done, value);
    return EXIT_FINE;
}

int host_admin_run(const char *folder, const HostOptions *options)
{
    if (count_asked(options) > 1 || options->player) {
        options_refuse("give only one of --player, --players, --remove, --rename, --ban, --unban");
        return EXIT_USAGE;
    }
    char path[PATH_SIZE];
    if (!roster_path(folder, path) || access(path, F_OK) != 0)
        return fail(folder, "cannot find any players:", strerror(errno));
    // A list needs no lock, and so cannot hold up the players while it waits on a pager.
    int lock = options->list ? -1 : folder_lock(folder);
    if (lock < 0 && !options->list)
        return fail(folder, "cannot lock it:", strerror(errno));
    Roster roster;
    Faults faults = {0};
    int status = EXIT_FAILED;
    if (roster_load(folder, &roster, &faults))
        status = options->list ? list(folder, &roster) : change(folder, &roster, options);
    faults_print(&faults, path, stderr);
    roster_free(&roster);
    folder_unlock(lock);
    return status;
}
