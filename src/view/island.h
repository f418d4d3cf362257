// The scenery of the level map: floating islands, and the trails between them.
#ifndef VIEW_ISLAND_H
#define VIEW_ISLAND_H

#include "view/viewport.h"

enum { ISLAND_WIDTH = 8 };

// `at` is its top left cell. It has three rows, of which the lower two are for labels. One that is
// not `solid` is only an outline.
void island_draw(Canvas *canvas, Spot at, const char *theme, bool solid);

// The point `along` of the way, from 0 to 1, on a hop that rises `height` rows.
Spot island_hop_point(Spot from, Spot to, int height, double along);

// A dotted hop over what is there already; bright if it has been `travelled`.
void island_draw_trail(Canvas *canvas, Spot from, Spot to, int height, bool travelled);

// Tilde with her feet at this cell: standing, unless `along` is less than 1.
void island_draw_hero(Canvas *canvas, Spot feet, int facing, double along);

#endif
