// Switches and pipes. Each acts once, and not again until she has come to rest clear of it.
#ifndef CORE_TRIGGER_H
#define CORE_TRIGGER_H

#include "core/world.h"

enum { TRAITS_OF_TRIGGERS = TRAIT_SWITCH | TRAIT_PIPE };

void trigger_touch(World *world, Buttons pressed);

// Whether the box reaches one that would act.
bool trigger_is_within(const World *world, Box box);

#endif
