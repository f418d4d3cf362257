// Bombs, from the drop to the blast.
#ifndef CORE_BOMB_H
#define CORE_BOMB_H

#include "core/world.h"

// Lights one at the player's feet, if the player carries any.
void bomb_drop(World *world);

// `ticks` counts up through the fuse, then again from 0 through the blast.
void bomb_step(World *world, Actor *bomb);

#endif
