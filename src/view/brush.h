// Draws cells and sprites at places in the level's picture, clipped to a viewport.
#ifndef VIEW_BRUSH_H
#define VIEW_BRUSH_H

#include "view/theme.h"
#include "view/viewport.h"

// It stands on the middle of its tile's floor, and may be larger than the tile.
typedef struct {
    PaintName paint, accent;
    const char *accent_glyphs; // those that take the accent; may be NULL
    PaintName trim;            // a further accent, for the large sheet alone
    const char *trim_glyphs;
    int frame_ticks; // how long a frame lasts, if it animates by itself
    bool ripples;    // each tile along a row is a frame further on
    Sheet small, large;
} Sprite;

typedef struct {
    Canvas *canvas;
    Viewport view;
    const Theme *theme;
    Detail detail;
    int ticks; // drives what moves only for show
} Brush;

// The same brush, clipped to a rectangle of the picture as well.
Brush brush_clipped(const Brush *brush, Rect picture);

void brush_put(const Brush *brush, int column, int row, char glyph, Paint paint);

// `count` cells of a row, from `glyphs` repeated across the whole picture. The paint must have a
// background.
void brush_texture(const Brush *brush, Spot at, int count, const char *glyphs, Paint paint);

// One frame in one paint, from its top left cell.
void brush_sheet(const Brush *brush, const Sheet *sheet, Spot at, int frame, Paint paint);

// `at` is the top left cell of its tile. Frames wrap round. A `facing` of -1 mirrors it.
void brush_sprite(const Brush *brush, const Sprite *sprite, Spot at, int frame, int facing);

// The frame that a sprite shows when left to itself, in column `x` of the level.
// Below full detail, always the first.
int brush_idle_frame(const Brush *brush, const Sprite *sprite, int x);

#endif
