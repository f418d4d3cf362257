#include "host/ranking.h"

#include "host/log.h"
#include "host/news.h"
#include "store/best_run.h"

// Always call board_free.
static bool read_board(const Host *host, uint64_t identity, Board *board)
{
    char path[PATH_SIZE];
    *board = (Board){0};
    return host_load_logged(host->folder, &board_format, board_path(host->folder, identity, path),
                            board);
}

bool ranking_load_board(const Host *host, const Roster *roster, uint64_t identity, Board *board)
{
    bool sound = read_board(host, identity, board);
    board_match_roster(board, roster, false);
    return sound;
}

bool ranking_load_run(const Host *host, int player, uint64_t identity, Replay *run, Level *level)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    member_folder(host->folder, player, folder);
    best_run_path(folder, identity, path);
    Faults faults = {0};
    bool found = best_run_load(path, run, level, &faults);
    host_log_faults(host->folder, path, &faults);
    return found;
}

bool ranking_run_wins(const Replay *run, const Level *level)
{
    Result result;
    return run->tape.ticks > 0 && run_tape(level, &run->tape, false, NULL, NULL, &result) &&
           result.won;
}

enum { MOST_SUMMED = 256 };

static int list_campaign(const Host *host, uint64_t levels[MOST_SUMMED])
{
    int count = 0;
    for (int i = 0; i < host->installed.count && count < MOST_SUMMED; i++)
        if (host->installed.listings[i].kind == LISTING_CAMPAIGN)
            levels[count++] = host->installed.listings[i].identity;
    return count;
}

uint64_t ranking_total_identity(const Host *host)
{
    uint64_t levels[MOST_SUMMED], identity = 0;
    for (int i = 0, count = list_campaign(host, levels); i < count; i++)
        identity = hash_mix(identity, levels[i]);
    return identity;
}

// What the runs' heads add up to: 0 if one is missing, and -1 if it cannot be told.
static int stated_ticks(const Host *host, int player, const uint64_t *levels, int count)
{
    char folder[PATH_SIZE];
    member_folder(host->folder, player, folder);
    int sum = 0;
    // The last level is the likeliest to be missing.
    for (int i = count - 1; i >= 0; i--) {
        int ticks = best_run_ticks(folder, levels[i]);
        if (ticks <= 0)
            return ticks;
        sum += ticks;
    }
    return sum;
}

// Mixed key modes give KEYS_UNKNOWN.
static bool add_up_runs(const Host *host, const uint64_t *levels, int count, BoardEntry *entry)
{
    bool sound = true;
    for (int i = 0; sound && i < count; i++) {
        Replay run;
        sound = ranking_load_run(host, entry->player, levels[i], &run, NULL);
        entry->keys = i == 0 || entry->keys == run.keys ? run.keys : KEYS_UNKNOWN;
        entry->ticks += min_int(run.result.ticks, TAPE_MAX_TICKS);
        replay_free(&run);
    }
    return sound;
}

// Of those who are not banned. Zeroed if there is none.
static BoardEntry leader_of(const Board *board, const Roster *roster)
{
    for (int i = 0; i < board->count; i++)
        if (!roster_with_number(roster, board->entries[i].player)->banned)
            return board->entries[i];
    return (BoardEntry){0};
}

// An entry with no time takes the player off. Needs the host's lock.
static bool change_board(const Host *host, uint64_t identity, BoardEntry entry)
{
    Roster roster = {0};
    Board board;
    bool changed = read_board(host, identity, &board) && host_load_roster(host, &roster);
    board_match_roster(&board, &roster, true);
    BoardEntry leader = leader_of(&board, &roster);
    if (entry.ticks == 0)
        board_remove(&board, entry.player);
    changed = changed && (entry.ticks == 0 || board_enter(&board, entry)) &&
              (board_save(host->folder, identity, &board) ||
               host_log_errno(host->folder, "save a board"));
    if (changed && entry.ticks == 0)
        news_forget(host, identity, entry.player);
    else if (changed && (!leader.player || entry.ticks < leader.ticks))
        news_add(host, identity, entry, leader.player);
    board_free(&board);
    roster_free(&roster);
    return changed;
}

// The board `identity` ranks the sum of the runs of `levels`.
static bool update(const Host *host, int player, uint64_t identity, const uint64_t *levels,
                   int count)
{
    if (stated_ticks(host, player, levels, count) ==
        board_peek_ticks(host->folder, identity, player))
        return true;
    int lock = host_lock(host);
    BoardEntry entry = {.player = player};
    bool updated = lock >= 0 &&
                   (stated_ticks(host, player, levels, count) == 0 ||
                    add_up_runs(host, levels, count, &entry)) &&
                   change_board(host, identity, entry);
    folder_unlock(lock);
    return updated;
}

bool ranking_update(const Host *host, int player, uint64_t identity)
{
    return update(host, player, identity, &identity, 1);
}

bool ranking_update_total(const Host *host, int player)
{
    uint64_t levels[MOST_SUMMED];
    int count = list_campaign(host, levels);
    return update(host, player, ranking_total_identity(host), levels, count);
}

const char *ranking_keys_name(const Listing *listing, const BoardEntry *entry)
{
    bool is_mixed = listing->kind == LISTING_TOTAL && entry->keys == KEYS_UNKNOWN;
    return is_mixed ? "mixed" : keys_mode_names[entry->keys];
}
