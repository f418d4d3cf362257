// How each kind of enemy behaves for one tick.
#ifndef CORE_ENEMY_H
#define CORE_ENEMY_H

#include "core/world.h"

void walker_step(World *world, Actor *walker); // `ticks` counts down a way known to be clear
void flyer_step(World *world, Actor *flyer);
void gunner_step(World *world, Actor *gunner); // `ticks` counts up to GUNNER_RELOAD_TICKS
void bat_step(World *world, Actor *bat);
void shot_step(World *world, Actor *shot); // `ticks` counts up to SHOT_TICKS

#endif
