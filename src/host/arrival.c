#include "host/arrival.h"

#include "host/log.h"
#include "host/pending.h"
#include "host/player_keys.h"
#include "host/ranking.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const HostAnswer admitted = {.verdict = HOST_OK};

static HostAnswer refusal(HostVerdict verdict, const char *why)
{
    HostAnswer answer = {.verdict = verdict};
    reply_no(&answer.why, "%s", why);
    return answer;
}

static HostAnswer out_of_order(void)
{
    HostAnswer answer = {.verdict = HOST_REFUSED};
    reply_out_of_order(&answer.why);
    return answer;
}

Visitor visitor_of(const char *player, Text auth_info, Text connection)
{
    Visitor visitor = {.player = player};
    if (player) {
        snprintf(visitor.owner, OWNER_SIZE, "player %s\n", player);
        return visitor;
    }
    Text line, method, key, word;
    while (!visitor.owner[0] && text_take_line(&auth_info, &line))
        if (text_split(line, ' ', &method, &key) && text_is(method, "publickey") && key.size > 0 &&
            key.size < OWNER_SIZE - 1)
            snprintf(visitor.owner, OWNER_SIZE, "%.*s\n", (int)key.size, key.bytes);
    char address[64] = "";
    if (text_take_word(&connection, " %", &word))
        snprintf(address, sizeof address, "%.*s", (int)word.size, word.bytes);
    visitor.origin = origin_of(address);
    return visitor;
}

static void expect_run(void *context, uint64_t identity)
{
    const Host *host = context;
    pending_add(host, host->member.number, identity);
}

static bool enter_run(void *context, uint64_t identity)
{
    const Host *host = context;
    if (pending_finish(host, host->member.number, identity))
        return true;
    store_tell(host->store, "Your run is saved, but the host could not put it on the board.");
    return false;
}

// For what no pending file tells of, as in a folder that was restored. If
// the lock is stuck, it waits for the next visit.
static void mend_boards(const Host *host)
{
    const Records *records = store_records(host->store);
    int player = host->member.number;
    for (int i = 0; i < records->level_count; i++)
        if (!ranking_update(host, player, records->levels[i].identity) && errno == EWOULDBLOCK)
            return;
    ranking_update_total(host, player);
}

static HostAnswer admit(Host *host, const Member *member)
{
    if (member->banned)
        return refusal(HOST_REFUSED, "You are banned from this host.");
    host->member = *member;
    return admitted;
}

static void open_saves(Host *host)
{
    member_note_visit(host->folder, host->member.number);
    char folder[PATH_SIZE];
    member_folder(host->folder, host->member.number, folder);
    store_use_host_folder(host->store, folder,
                          (StoreHost){.max_run_bytes = (int64_t)RUN_MEBIBYTES_PER_PLAYER << 20,
                                      .before_best_run = expect_run,
                                      .after_best_run = enter_run,
                                      .context = host});
    mend_boards(host);
}

static HostAnswer enrol(Host *host, Roster *roster, const char *name)
{
    const Visitor *visitor = &host->visitor;
    // Another session of the same visitor may have got here first.
    const Member *known = roster_with_owner(host->folder, roster, visitor->owner);
    if (known)
        return admit(host, known);
    if (roster_with_name(roster, text_of(name)))
        return refusal(HOST_BAD_NAME, "That name belongs to another player.");
    Member *leaver = NULL;
    if (!quota_find_place(host->folder, roster, visitor->origin, &leaver) && !visitor->player)
        return refusal(HOST_REFUSED, "The host has no room for another player.");
    if (leaver)
        host_log(host->folder, "removing %s to make room", leaver->name);
    Member member = {.named = visitor->player != NULL, .address_hash = visitor->origin.hash};
    snprintf(member.name, sizeof member.name, "%s", name);
    if ((leaver && !roster_remove(host->folder, roster, leaver)) ||
        !roster_add(host->folder, roster, &member, visitor->owner)) {
        host_log_errno(host->folder, "add a player");
        return out_of_order();
    }
    host_log(host->folder, "%s joined as player %d", member.name, member.number);
    return admit(host, &member);
}

static HostAnswer link_by_code(Host *host, Roster *roster, const char *code)
{
    HostAnswer refused = {.verdict = HOST_BAD_NAME};
    const Member *member = player_keys_use_code(host, roster, text_of(code), &refused.why);
    return member ? admit(host, member) : refused;
}

// Opening the saves takes the player's lock, which must not be waited for while holding the host's.
static HostAnswer take_place(Host *host,
                             HostAnswer (*find)(Host *host, Roster *roster, const char *typed),
                             const char *typed)
{
    int lock = host_lock(host);
    if (lock < 0)
        return out_of_order();
    Roster roster;
    HostAnswer answer =
        host_load_roster(host, &roster) ? find(host, &roster, typed) : out_of_order();
    roster_free(&roster);
    folder_unlock(lock);
    if (answer.verdict == HOST_OK)
        open_saves(host);
    return answer;
}

HostAnswer host_join(Host *host, const char *name)
{
    const char *fault = name_fault(text_of(name));
    if (!fault && !host->visitor.player && name_is_reserved(name))
        fault = "That name is reserved.";
    return fault ? refusal(HOST_BAD_NAME, fault) : take_place(host, enrol, name);
}

HostAnswer host_join_by_code(Host *host, const char *code)
{
    return take_place(host, link_by_code, code);
}

bool host_needs_nickname(const Host *host)
{
    return host->visitor.owner[0] && host->member.number == 0;
}

static HostAnswer find_place(Host *host)
{
    Roster roster;
    HostAnswer answer = host_load_roster(host, &roster) ? admitted : out_of_order();
    const Member *known = roster_with_owner(host->folder, &roster, host->visitor.owner);
    if (known && answer.verdict == HOST_OK)
        answer = admit(host, known);
    roster_free(&roster);
    if (known && answer.verdict == HOST_OK)
        open_saves(host);
    if (!known && answer.verdict == HOST_OK && host->visitor.player)
        return host_join(host, host->visitor.player);
    return answer;
}

HostAnswer host_arrive(Host *host)
{
    host->sessions_file = folder_make(host->folder) ? quota_open_sessions(host->folder) : -1;
    if (host->sessions_file < 0)
        return refusal(HOST_NO_FOLDER, strerror(errno));
    HostAnswer answer = host->visitor.owner[0] ? find_place(host) : admitted;
    if (answer.verdict != HOST_OK)
        return answer;
    int number = host->member.number;
    bool is_regular = number && (host->member.named || member_has_record(host->folder, number));
    const char *why =
        quota_count_session(host->sessions_file, number, host->visitor.origin, is_regular);
    if (why)
        return refusal(HOST_REFUSED, why);
    pending_finish_some(host);
    return admitted;
}

void host_leave(Host *host)
{
    if (host->sessions_file >= 0)
        close(host->sessions_file);
    host->sessions_file = -1;
    catalogue_free(&host->installed);
}
