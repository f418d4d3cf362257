// Pictures for the title and the story. Each is drawn over what is there, from its top left cell.
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "view/brush.h"

enum {
    LOGO_WIDTH = 56,
    LOGO_HEIGHT = 6,
    PICTURE_WIDTH = 48,
    PICTURE_HEIGHT = 9,
    LANDSCAPE_GROUND_ROWS = 2,
};

typedef enum {
    PICTURE_TMP,
    PICTURE_VAR,
    PICTURE_USR,
    PICTURE_DEV,
    PICTURE_HOME,
    PICTURE_ENDING,
    PICTURE_COUNT,
} Picture;

// One that works in the canvas's own columns and rows. A NULL theme is the default one.
Brush picture_brush(Canvas *canvas, const char *theme, bool large);

void picture_draw_logo(Canvas *canvas, int x, int y);
void picture_draw(Canvas *canvas, int x, int y, Picture picture);

// Fills `area` with a theme's backdrop above LANDSCAPE_GROUND_ROWS of its ground, `scroll`
// columns along. A NULL theme is the default one.
void picture_draw_landscape(Canvas *canvas, Rect area, const char *theme, int scroll);

// Tilde standing, with her body in 4x2 cells, her ears in the row above, and her tail two columns
// before.
void picture_draw_hero(Canvas *canvas, int x, int y);

#endif
