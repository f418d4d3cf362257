// The run just won, kept so that a result screen can save it. A zeroed LastWin is empty.
#ifndef GAME_LAST_WIN_H
#define GAME_LAST_WIN_H

#include "format/replay.h"
#include "store/folders.h"

enum { LAST_WIN_NAME_SIZE = 48 };

typedef struct {
    char *text;                    // of the replay; NULL if there is none
    char name[LAST_WIN_NAME_SIZE]; // for its file: only letters, digits and dashes
    char saved_as[PATH_SIZE];      // empty until it is saved
} LastWin;

// Needs only the run's tape, keys and assists.
void last_win_keep(LastWin *win, const Replay *run, const Level *level, const char *title);

// Once, under a name that is not in use: in the current folder or, failing that, the data folder.
// False, with errno set, on failure.
bool last_win_save(LastWin *win);

void last_win_free(LastWin *win);

#endif
