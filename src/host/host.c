#include "host/host.h"

#include "host/log.h"
#include "store/best_run.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const HostAnswer welcome = {.verdict = HOST_OK};
static const HostAnswer out_of_order = {
    HOST_REFUSED, "The host cannot use its files. Its administrator will find why in its log."};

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

static bool log_errno(const Host *host, const char *doing)
{
    host_log(host->folder, "cannot %s: %s", doing, strerror(errno));
    return false;
}

// Always call roster_free.
static bool read_roster(const Host *host, Roster *roster)
{
    Faults faults = {0};
    bool sound = roster_load(host->folder, roster, &faults);
    host_log_faults(host->folder, "roster", &faults);
    return sound;
}

// Always call board_free.
static bool read_board(const Host *host, uint64_t identity, bool keep_banned, Board *board)
{
    char name[32];
    snprintf(name, sizeof name, "boards/%016" PRIx64, identity);
    Faults faults = {0};
    Roster roster = {0};
    bool sound = board_load(host->folder, identity, board, &faults) && read_roster(host, &roster);
    host_log_faults(host->folder, name, &faults);
    board_match_roster(board, &roster, keep_banned);
    roster_free(&roster);
    return sound;
}

bool host_load_board(const Host *host, uint64_t identity, Board *board)
{
    return read_board(host, identity, false, board);
}

bool host_load_run(const Host *host, int player, uint64_t identity, Replay *run)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    member_folder(host->folder, player, folder);
    best_run_path(folder, identity, path);
    Faults faults = {0};
    bool found = best_run_load(path, run, &faults);
    host_log_faults(host->folder, path, &faults);
    return found;
}

uint64_t host_campaign_board(const Host *host)
{
    uint64_t identity = 0;
    for (int i = 0; i < host->campaign_count; i++)
        identity = hash_mix(identity, host->campaign[i]);
    return identity;
}

static bool enter_on_board(const Host *host, uint64_t identity, BoardEntry entry)
{
    int lock = folder_lock(host->folder);
    if (lock < 0)
        return log_errno(host, "take the lock");
    Board board;
    bool entered = read_board(host, identity, true, &board) && board_enter(&board, entry) &&
                   (board_save(host->folder, identity, &board) || log_errno(host, "save a board"));
    board_free(&board);
    folder_unlock(lock);
    return entered;
}

// False unless the player has a best run of every level. Mixed key modes give KEYS_UNKNOWN.
static bool add_up_campaign(const Host *host, BoardEntry *total)
{
    *total = (BoardEntry){.player = host->member.number};
    bool complete = host->campaign_count > 0;
    // The last level is the likeliest to be missing.
    for (int i = host->campaign_count - 1; complete && i >= 0; i--) {
        Replay run;
        complete = host_load_run(host, total->player, host->campaign[i], &run);
        total->keys = total->ticks == 0 || total->keys == run.keys ? run.keys : KEYS_UNKNOWN;
        total->ticks += min_int(run.result.ticks, TAPE_MAX_TICKS);
        replay_free(&run);
    }
    return complete;
}

static bool enter_run(void *context, uint64_t identity, const Replay *run)
{
    const Host *host = context;
    BoardEntry entry = {
        .player = host->member.number, .ticks = run->result.ticks, .keys = run->keys};
    if (enter_on_board(host, identity, entry) &&
        (!add_up_campaign(host, &entry) || enter_on_board(host, host_campaign_board(host), entry)))
        return true;
    store_tell(host->store, "Your run is saved, but the host could not put it on the board.");
    return false;
}

static HostAnswer move_in(Host *host, const Member *member)
{
    if (member->banned)
        return (HostAnswer){HOST_REFUSED, "You are banned from this host."};
    host->member = *member;
    member_note_visit(host->folder, member->number);
    char folder[PATH_SIZE];
    member_folder(host->folder, member->number, folder);
    store_move_in(host->store, folder,
                  (StoreHost){.max_run_bytes = (int64_t)RUN_MEBIBYTES_PER_PLAYER << 20,
                              .enter = enter_run,
                              .context = host});
    return welcome;
}

static HostAnswer enrol(Host *host, Roster *roster, const char *name)
{
    const Visitor *visitor = &host->visitor;
    // Another session of the same visitor may have got here first.
    const Member *known = roster_with_owner(host->folder, roster, visitor->owner);
    if (known)
        return move_in(host, known);
    if (roster_with_name(roster, text_of(name)))
        return (HostAnswer){HOST_BAD_NAME, "That name belongs to another player."};
    Member *leaver = NULL;
    if (!quota_find_place(host->folder, roster, visitor->origin, &leaver) && !visitor->player)
        return (HostAnswer){HOST_REFUSED, "The host has no room for another player."};
    if (leaver)
        host_log(host->folder, "removing %s to make room", leaver->name);
    Member member = {.named = visitor->player != NULL, .address_hash = visitor->origin.hash};
    snprintf(member.name, sizeof member.name, "%s", name);
    if ((leaver && !roster_remove(host->folder, roster, leaver)) ||
        !roster_add(host->folder, roster, &member, visitor->owner)) {
        log_errno(host, "add a player");
        return out_of_order;
    }
    host_log(host->folder, "%s joined as player %d", member.name, member.number);
    return move_in(host, &member);
}

HostAnswer host_join(Host *host, const char *name)
{
    const char *fault = name_fault(text_of(name));
    if (fault)
        return (HostAnswer){HOST_BAD_NAME, fault};
    int lock = folder_lock(host->folder);
    if (lock < 0) {
        log_errno(host, "take the lock");
        return out_of_order;
    }
    Roster roster;
    HostAnswer answer = read_roster(host, &roster) ? enrol(host, &roster, name) : out_of_order;
    roster_free(&roster);
    folder_unlock(lock);
    return answer;
}

bool host_needs_nickname(const Host *host)
{
    return host->visitor.owner[0] && host->member.number == 0;
}

static HostAnswer find_place(Host *host)
{
    Roster roster;
    HostAnswer answer = read_roster(host, &roster) ? welcome : out_of_order;
    const Member *known = roster_with_owner(host->folder, &roster, host->visitor.owner);
    if (known && answer.verdict == HOST_OK)
        answer = move_in(host, known);
    roster_free(&roster);
    if (!known && answer.verdict == HOST_OK && host->visitor.player)
        return host_join(host, host->visitor.player);
    return answer;
}

HostAnswer host_arrive(Host *host)
{
    host->seats = folder_make(host->folder) ? quota_open_seats(host->folder) : -1;
    if (host->seats < 0)
        return (HostAnswer){HOST_NO_FOLDER, strerror(errno)};
    HostAnswer answer = host->visitor.owner[0] ? find_place(host) : welcome;
    if (answer.verdict != HOST_OK)
        return answer;
    int number = host->member.number;
    bool is_regular = number && (host->member.named || member_has_record(host->folder, number));
    const char *why = quota_take_seat(host->seats, number, host->visitor.origin, is_regular);
    return why ? (HostAnswer){HOST_REFUSED, why} : welcome;
}

void host_leave(Host *host)
{
    if (host->seats >= 0)
        close(host->seats);
    host->seats = -1;
}
