#include "store/unsaved.h"

#include <stdlib.h>

UnsavedRun **unsaved_find(UnsavedRun **list, uint64_t identity)
{
    while (*list && (*list)->identity != identity)
        list = &(*list)->next;
    return list;
}

bool unsaved_keep(UnsavedRun **list, uint64_t identity, int ticks, char *replay)
{
    UnsavedRun **link = unsaved_find(list, identity);
    if (replay && !*link)
        *link = calloc(1, sizeof **link);
    if (!replay || !*link) {
        free(replay);
        return false;
    }
    free((*link)->replay);
    (*link)->identity = identity;
    (*link)->ticks = ticks;
    (*link)->replay = replay;
    return true;
}

void unsaved_drop(UnsavedRun **link)
{
    UnsavedRun *run = *link;
    *link = run->next;
    free(run->replay);
    free(run);
}
