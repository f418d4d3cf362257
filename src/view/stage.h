// Everything in a world but the player. The cost is the viewport's size, never the level's.
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "core/world.h"
#include "view/brush.h"

// Tiles as they are now, sleeping enemies among them.
void stage_draw_tiles(const Brush *brush, const World *world);

// Lifts, embers, drips, and the actors that are awake.
void stage_draw_moving(const Brush *brush, const World *world);

// Tiles as they are written, markers and all.
void stage_draw_plan(const Brush *brush, const Level *level);

#endif
