#include "host/likes.h"

#include "host/log.h"
#include "store/atomic.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    int *players;
    int count, capacity;
} Likes;

static bool append(Likes *likes, int player)
{
    return ARRAY_ADD(likes->players, likes->count, likes->capacity, player);
}

static bool read_like(void *likes, SaveLine line)
{
    int player = 0;
    return text_is(line.key, "player") && text_to_int(line.value, &player) && append(likes, player);
}

static const SaveFormat likes_format = {.kind = "likes", .read = read_like};

static void write_likes(FILE *out, const void *context)
{
    const Likes *likes = context;
    save_write_start(&likes_format, out);
    for (int i = 0; i < likes->count; i++)
        fprintf(out, "player: %d\n", likes->players[i]);
    save_write_end(out);
}

static const char *path_of(const char *folder, const Listing *listing, char path[PATH_SIZE])
{
    path_print(path, "%s/likes/%016" PRIx64, folder, text_hash(text_of(listing->name)));
    return path;
}

int likes_count(const Host *host, const Roster *roster, const Listing *listing, bool *by_visitor)
{
    char path[PATH_SIZE];
    Likes likes = {0};
    host_load_logged(host->folder, &likes_format, path_of(host->folder, listing, path), &likes);
    int count = 0;
    *by_visitor = false;
    for (int i = 0; i < likes.count; i++) {
        const Member *member = roster_with_number(roster, likes.players[i]);
        count += member && !member->banned;
        *by_visitor |= likes.players[i] == host->member.number;
    }
    free(likes.players);
    return count;
}

static bool change(const Host *host, const Listing *listing, bool is_given)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    path_print(folder, "%s/likes", host->folder);
    Likes likes = {0};
    bool changed =
        host_load_logged(host->folder, &likes_format, path_of(host->folder, listing, path), &likes);
    for (int i = likes.count - 1; i >= 0; i--)
        if (likes.players[i] == host->member.number)
            likes.players[i] = likes.players[--likes.count];
    changed = changed && (!is_given || append(&likes, host->member.number)) &&
              ((folder_make(folder) && atomic_write_locked(path, write_likes, &likes)) ||
               host_log_errno(host->folder, "save a like"));
    free(likes.players);
    return changed;
}

bool likes_set(const Host *host, const Listing *listing, bool likes, Reply *reply)
{
    if (!host->member.number)
        return reply_no(reply, "Guests cannot like levels.");
    if (listing->author == host->member.number)
        return reply_no(reply, "Of course you like it: you made it.");
    int lock = host_lock(host);
    bool changed = lock >= 0 && change(host, listing, likes);
    folder_unlock(lock);
    return changed || reply_out_of_order(reply);
}

void likes_remove(const char *folder, const Listing *listing)
{
    char path[PATH_SIZE];
    unlink(path_of(folder, listing, path));
}
