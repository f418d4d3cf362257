// A leaderboard, DIR/boards/IDENTITY: each player's best time, fastest first, and of equal times
// the earliest. The runs themselves are the players' own best runs.
//
//     tildehop-board: 1
//     run: player=17 ticks=812 exact
//     end
#ifndef HOST_BOARD_H
#define HOST_BOARD_H

#include "format/replay.h"
#include "host/roster.h"

typedef struct {
    int player; // a Member's number
    int ticks;
    KeysMode keys;
    char name[PLAYER_NAME_MAX + 1]; // set by board_match_roster
} BoardEntry;

// A zeroed Board is empty.
typedef struct {
    BoardEntry *entries;
    int count, capacity;
} Board;

extern const SaveFormat board_format;

// `folder` is the host's.
const char *board_path(const char *folder, uint64_t identity, char path[PATH_SIZE]);

bool board_exists(const char *folder, uint64_t identity);

// The player's time, or 0, found without parsing the file: every visit asks this of many boards.
int board_peek_ticks(const char *folder, uint64_t identity, int player);

// Needs the host's lock, held since before the load.
bool board_save(const char *folder, uint64_t identity, const Board *board);

void board_free(Board *board);

// The player's place, from 0, or -1.
int board_place(const Board *board, int player);

// Puts the entry in its place, instead of the player's old one. False when memory runs out.
bool board_enter(Board *board, BoardEntry entry);

void board_remove(Board *board, int player);

// Names the entries, and drops those of removed players and, unless `keep_banned`, of banned ones.
void board_match_roster(Board *board, const Roster *roster, bool keep_banned);

#endif
