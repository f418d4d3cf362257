// Other runs of the level: the player's best, or other players'.
#ifndef VIEW_GHOST_H
#define VIEW_GHOST_H

#include "view/brush.h"

enum { MAX_GHOSTS = 8 };

typedef struct {
    Point at;         // its body's top left corner
    const char *name; // any text, or NULL
} Ghost;

// The top left cell of its tile-sized sprite, in the level's picture.
Spot ghost_cell(const Viewport *view, Point corner);

// Leaves out a name that would cover an earlier one, or the hero at the cell `hero`.
void ghosts_draw(const Brush *brush, const Ghost *ghosts, int count, Spot hero);

#endif
