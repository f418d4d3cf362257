#include "host/pending.h"

#include "format/text.h"
#include "host/ranking.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

enum {
    TRIES_A_VISIT = 100, // an upgrade, or a damaged board, leaves one for each player
    EVERY_LEVEL = 0,     // in place of an identity
};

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

void pending_add_player(const Host *host, int player)
{
    pending_add(host, player, EVERY_LEVEL);
}

typedef struct {
    const Host *host;
    int player;
    bool is_updated;
} BoardUpdate;

static void update_board(uint64_t identity, void *context)
{
    BoardUpdate *update = context;
    update->is_updated =
        update->is_updated && ranking_update(update->host, update->player, identity);
}

bool pending_finish(const Host *host, int player, uint64_t identity)
{
    char path[PATH_SIZE];
    BoardUpdate update = {.host = host, .player = player, .is_updated = true};
    member_part_folder(host->folder, player, MEMBER_RUNS, path);
    if (identity == EVERY_LEVEL)
        folder_each_hash(path, ".replay", update_board, &update);
    else
        update_board(identity, &update);
    if (!update.is_updated || !ranking_update_total(host, player))
        return false;
    unlink(path_of(host, player, identity, path));
    return true;
}

// False if the host's lock is stuck, so that the rest would only wait for it too.
static bool try_to_finish(const Host *host, Text name)
{
    Text number, level;
    int player = 0;
    uint64_t identity = 0;
    if (!text_split(name, '-', &number, &level) || !text_to_int(number, &player) ||
        !text_take_hash(&level, &identity))
        return true;
    char folder[PATH_SIZE];
    member_folder(host->folder, player, folder);
    int lock = folder_lock_if_free(folder);
    if (lock < 0 && errno != ENOENT) // a removed player has no folder
        return true;
    bool may_go_on = pending_finish(host, player, identity) || errno != EWOULDBLOCK;
    folder_unlock(lock);
    return may_go_on;
}

void pending_finish_some(const Host *host)
{
    char path[PATH_SIZE];
    path_print(path, "%s/pending", host->folder);
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (int tries = 0; tries < TRIES_A_VISIT; tries++) {
        const struct dirent *entry = readdir(folder);
        if (!entry || !try_to_finish(host, text_of(entry->d_name)))
            break;
    }
    closedir(folder);
}
