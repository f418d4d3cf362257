// Water: she sinks slowly, Down dives, each jump is a stroke, and one near the surface leaps out.
#ifndef CORE_SWIM_H
#define CORE_SWIM_H

#include "core/player.h"

bool swim_step(World *world, Buttons held, Buttons pressed); // a StanceStep

#endif
