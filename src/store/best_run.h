// A player's fastest run of each level: an ordinary replay file, best/IDENTITY.replay.
#ifndef STORE_BEST_RUN_H
#define STORE_BEST_RUN_H

#include "format/replay.h"
#include "store/folders.h"

// `folder` is the player's.
void best_run_folder(const char *folder, char path[PATH_SIZE]);
void best_run_path(const char *folder, uint64_t identity, char path[PATH_SIZE]);

// False if it added any fault. Always call replay_free.
bool best_run_parse(Text text, Replay *run, Faults *faults);

// False if there is none, or it added any fault. Always call replay_free.
bool best_run_load(const char *path, Replay *run, Faults *faults);

#endif
