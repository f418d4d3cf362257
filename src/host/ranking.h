// Keeping the boards in line with the players' best runs, and reading both.
//
// A run on disk is the truth, and an entry only a copy of its time. So whatever a kill or a failed
// write left undone is mended by updating again.
#ifndef HOST_RANKING_H
#define HOST_RANKING_H

#include "host/host.h"

// Enters the player's run of this level, or takes off an entry that has no run. False, having
// logged why, if it could not.
bool ranking_update(const Host *host, int player, uint64_t identity);

// The same for the sum of the player's runs over the campaign.
bool ranking_update_total(const Host *host, int player);

// The identity of that sum's board.
uint64_t ranking_total_identity(const Host *host);

// With names, and without the banned. False if it cannot be read. Always call board_free.
bool ranking_load_board(const Host *host, const Roster *roster, uint64_t identity, Board *board);

// The run behind an entry and, unless `level` is NULL, its level. False if it cannot be read.
// Always call replay_free, and level_free.
bool ranking_load_run(const Host *host, int player, uint64_t identity, Replay *run, Level *level);

// Whether it wins when it is played again under today's rules, with no assist.
bool ranking_run_wins(const Replay *run, const Level *level);

// How the run's keys were read; "mixed" for a total of runs that differ in it.
const char *ranking_keys_name(const Listing *listing, const BoardEntry *entry);

#endif
