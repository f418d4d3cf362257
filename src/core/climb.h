// Ladders: Up or Down takes hold and climbs, with no button she hangs still, and a jump or a step
// to the side lets go.
#ifndef CORE_CLIMB_H
#define CORE_CLIMB_H

#include "core/player.h"

bool climb_step(World *world, Buttons held, Buttons pressed); // a StanceStep

// Whether Up would take hold of a ladder, or go further up it.
bool climb_can_rise(const World *world);

// Whether she stands where Down would take hold of one.
bool climb_can_descend(const World *world);

#endif
