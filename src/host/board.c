#include "host/board.h"

#include "format/file.h"
#include "store/atomic.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_entry(void *into, SaveLine line)
{
    Board *board = into;
    BoardEntry entry = {0};
    if (!text_is(line.key, "run") || !save_take_number(&line.value, "player", &entry.player) ||
        !save_take_number(&line.value, "ticks", &entry.ticks) ||
        (board->count > 0 && entry.ticks < board->entries[board->count - 1].ticks))
        return false;
    int keys = text_index_in(text_trim(line.value), keys_mode_names, KEYS_MODE_COUNT);
    entry.keys = (KeysMode)keys;
    return keys >= 0 && ARRAY_ADD(board->entries, board->count, board->capacity, entry);
}

const SaveFormat board_format = {.kind = "board", .read = read_entry};

static void write_board(FILE *out, const void *context)
{
    const Board *board = context;
    save_write_start(&board_format, out);
    for (int i = 0; i < board->count; i++)
        fprintf(out, "run: player=%d ticks=%d %s\n", board->entries[i].player,
                board->entries[i].ticks, keys_mode_names[board->entries[i].keys]);
    save_write_end(out);
}

const char *board_path(const char *folder, uint64_t identity, char path[PATH_SIZE])
{
    path_print(path, "%s/boards/%016" PRIx64, folder, identity);
    return path;
}

bool board_exists(const char *folder, uint64_t identity)
{
    char path[PATH_SIZE];
    return access(board_path(folder, identity, path), F_OK) == 0;
}

int board_peek_ticks(const char *folder, uint64_t identity, int player)
{
    char path[PATH_SIZE], start[32];
    size_t length = (size_t)snprintf(start, sizeof start, " player=%d ", player);
    Text text;
    Faults faults = {0};
    save_read(board_path(folder, identity, path), SAVE_MAX_MEBIBYTES, &text, &faults);
    const char *found = text.size > 0 ? memmem(text.bytes, text.size, start, length) : NULL;
    int ticks = 0;
    if (found) {
        Text rest = text_after(text, (size_t)(found - text.bytes) + length);
        save_take_number(&rest, "ticks", &ticks);
    }
    file_free(&text);
    return ticks;
}

bool board_save(const char *folder, uint64_t identity, const Board *board)
{
    char path[PATH_SIZE];
    return path_print(path, "%s/boards", folder) && folder_make(path) &&
           atomic_write_locked(board_path(folder, identity, path), write_board, board);
}

void board_free(Board *board)
{
    free(board->entries);
    *board = (Board){0};
}

int board_place(const Board *board, int player)
{
    for (int place = 0; place < board->count; place++)
        if (board->entries[place].player == player)
            return place;
    return -1;
}

void board_remove(Board *board, int player)
{
    int place = board_place(board, player);
    if (place >= 0)
        memmove(board->entries + place, board->entries + place + 1,
                (size_t)(--board->count - place) * sizeof *board->entries);
}

bool board_enter(Board *board, BoardEntry entry)
{
    int old = board_place(board, entry.player);
    if (old >= 0 && board->entries[old].ticks == entry.ticks)
        return true;
    board_remove(board, entry.player);
    int place = 0;
    while (place < board->count && board->entries[place].ticks <= entry.ticks)
        place++;
    return ARRAY_INSERT(board->entries, board->count, board->capacity, place, entry);
}

void board_match_roster(Board *board, const Roster *roster, bool keep_banned)
{
    int kept = 0;
    for (int i = 0; i < board->count; i++) {
        const Member *member = roster_with_number(roster, board->entries[i].player);
        if (!member || (member->banned && !keep_banned))
            continue;
        board->entries[kept] = board->entries[i];
        memcpy(board->entries[kept++].name, member->name, sizeof member->name);
    }
    board->count = kept;
}
