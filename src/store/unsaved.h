// Best runs that are not on disk yet, or never will be: a list with at most one for each level.
#ifndef STORE_UNSAVED_H
#define STORE_UNSAVED_H

#include "core/common.h"

typedef struct UnsavedRun {
    uint64_t identity;
    int ticks;
    char *replay;
    struct UnsavedRun *next;
} UnsavedRun;

// The link that points to the level's run, or else the list's last link.
UnsavedRun **unsaved_find(UnsavedRun **list, uint64_t identity);

// Takes over the replay's text. False if that is NULL, or memory runs out.
bool unsaved_keep(UnsavedRun **list, uint64_t identity, int ticks, char *replay);

// Frees the run that the link points to, and closes the gap.
void unsaved_drop(UnsavedRun **link);

#endif
