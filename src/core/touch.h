// What the player sets off by being there: pick-ups, doors, checkpoints, crumbling and the goal.
#ifndef CORE_TOUCH_H
#define CORE_TOUCH_H

#include "core/world.h"

void touch_surroundings(World *world, Buttons pressed);

#endif
