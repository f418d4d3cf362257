// Files that hold the editor's unsaved work. Each editor has its own, and keeps it locked, so that
// another on the same level neither offers nor removes it.
#ifndef SCREENS_EDITOR_RECOVERY_H
#define SCREENS_EDITOR_RECOVERY_H

#include "format/text.h"
#include "store/folders.h"

typedef struct {
    char folder[PATH_SIZE]; // empty if there is no home
    uint64_t key;           // of the level's real path
    int slot;               // which of that level's files this editor holds; 0 for none
    int lock;               // that file, open
} Recovery;

typedef struct {
    Text text;
    uint64_t disk_hash; // of the file that the work began from
} UnsavedWork;

// For the level at `path`, which need not exist. A NULL folder is the user's own.
Recovery recovery_for(const char *path, const char *folder);

// Takes over a file that an ended editor left, if there is one. `file` is for file_free, and `work`
// lies in it.
bool recovery_take(Recovery *recovery, Text *file, UnsavedWork *work);

// False, with errno set, on failure.
bool recovery_write(Recovery *recovery, UnsavedWork work);

// False if it holds no file, or cannot remove it.
bool recovery_remove(Recovery *recovery);

// Leaves the file for the next editor.
void recovery_release(Recovery *recovery);

#endif
