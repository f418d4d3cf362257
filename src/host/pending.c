#include "host/pending.h"

#include "format/text.h"
#include "host/ranking.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

// A damaged board leaves one for each of its players, and each visitor would try them all.
enum { MAX_FAILURES = 100 };

static const char *path_of(const Host *host, int player, uint64_t identity, char path[PATH_SIZE])
{
    path_print(path, "%s/pending/%d-%016" PRIx64, host->folder, player, identity);
    return path;
}

// If this fails, the player's own next visit still mends the boards.
void pending_add(const Host *host, int player, uint64_t identity)
{
    char path[PATH_SIZE];
    if (!path_print(path, "%s/pending", host->folder) || !folder_make(path))
        return;
    int file = open(path_of(host, player, identity, path), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0)
        close(file);
}

bool pending_finish(const Host *host, int player, uint64_t identity)
{
    if (!ranking_update(host, player, identity) || !ranking_update_total(host, player))
        return false;
    char path[PATH_SIZE];
    unlink(path_of(host, player, identity, path));
    return true;
}

// Returns its weight towards MAX_FAILURES.
static int finish_named(const Host *host, Text name)
{
    Text number, level;
    int player = 0;
    uint64_t identity = 0;
    if (!text_split(name, '-', &number, &level) || !text_to_int(number, &player) ||
        !text_take_hash(&level, &identity))
        return 0;
    char folder[PATH_SIZE];
    member_folder(host->folder, player, folder);
    int lock = folder_lock_if_free(folder);
    if (lock < 0 && errno != ENOENT) // a removed player has no folder
        return 0;
    bool is_finished = pending_finish(host, player, identity);
    bool host_is_stuck = !is_finished && errno == EWOULDBLOCK;
    folder_unlock(lock);
    return host_is_stuck ? MAX_FAILURES : !is_finished;
}

void pending_finish_all(const Host *host)
{
    char path[PATH_SIZE];
    path_print(path, "%s/pending", host->folder);
    DIR *folder = opendir(path);
    if (!folder)
        return;
    int failures = 0;
    for (const struct dirent *entry; failures < MAX_FAILURES && (entry = readdir(folder));)
        failures += finish_named(host, text_of(entry->d_name));
    closedir(folder);
}
