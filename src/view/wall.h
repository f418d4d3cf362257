// The back wall of enclosed air. It is fixed to the level, so it scrolls for next to nothing.
#ifndef VIEW_WALL_H
#define VIEW_WALL_H

#include "view/brush.h"

// Over the backdrop, and only at full detail.
void wall_draw(const Brush *brush, const Level *level);

#endif
