// The back wall of enclosed air. It is fixed to the level, so it scrolls for next to nothing.
#ifndef VIEW_WALL_H
#define VIEW_WALL_H

#include "view/brush.h"
#include "view/indoors.h"

// In place of backdrop_draw: the backdrop where it shows, and walls in front of it. Paints every
// cell of the brush's area that ground will not cover.
void wall_draw_with_backdrop(const Brush *brush, const Level *level, Indoors *indoors, int rise);

#endif
