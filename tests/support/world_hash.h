// Compares worlds by one number. Needs only core.
#ifndef SUPPORT_WORLD_HASH_H
#define SUPPORT_WORLD_HASH_H

#include "core/world.h"

// Equal for equal states, on every machine.
uint64_t world_hash(const World *world);

#endif
