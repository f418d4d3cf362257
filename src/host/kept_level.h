// The levels that a host stores itself, the days' and the members': DIR/kept/IDENTITY.level.
#ifndef HOST_KEPT_LEVEL_H
#define HOST_KEPT_LEVEL_H

#include "core/level.h"

#include <stdio.h>

// `folder` is the host's. False, having logged why, on failure. Always call level_free.
bool kept_level_load(const char *folder, uint64_t identity, Level *level);

// These need the host's lock.
bool kept_level_save(const char *folder, const Level *level);
void kept_level_remove(const char *folder, uint64_t identity);

#endif
