// Fits a canvas's 256 colours to what a terminal has.
#ifndef TERM_COLOUR_MAP_H
#define TERM_COLOUR_MAP_H

#include "view/canvas.h"

typedef struct {
    ColourDepth depth;
    uint8_t as_text[256], as_background[256];
} ColourMap;

void colour_map_init(ColourMap *map, ColourDepth depth);

// The cell as the terminal is to show it. Text never has the colour of its background, and cells
// that look the same come out the same. With colours there is no reverse: they are swapped instead.
// Without, both colours are 0.
Cell colour_map_fit(const ColourMap *map, Cell cell);

#endif
