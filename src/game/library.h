// The packs and levels in the player's data folder.
#ifndef GAME_LIBRARY_H
#define GAME_LIBRARY_H

#include "store/folders.h"
#include "store/store.h"

typedef struct {
    char *path;
    bool is_pack;

    // Set by library_describe.
    bool is_described;
    char title[120];
    char about[32]; // a best time, or how many levels, or that it has faults
    bool is_sound;
} LibraryItem;

// Packs first. A zeroed Library is empty.
typedef struct {
    char folder[PATH_SIZE]; // "" if there is no home; it need not exist
    LibraryItem *items;
    int count;
} Library;

// Lists the folder again, but reads no level.
void library_load(Library *library);

// Reads the item's file, the first time. It is for the few that are on screen.
void library_describe(LibraryItem *item, const Store *store);

// Makes the folder, and finds a name in it that is free. False, with errno set, on failure.
bool library_new_path(const Library *library, char path[PATH_SIZE]);

void library_free(Library *library);

#endif
