// The sky and what lies in the distance, in dull colours and thin lines. Its row 0 is at the top of
// the window when the camera is at its usual height.
#ifndef VIEW_BACKDROP_H
#define VIEW_BACKDROP_H

#include "view/brush.h"

// The row at the top of the window, with the camera `rise` rows above its usual height.
int backdrop_top(int window_rows, int rise);

// The least column that the brush's view could start at with just the same backdrop.
int backdrop_left(const Brush *brush);

// Paints every cell of the brush's area, from the row that is its view's top: below full detail,
// with the sky alone.
void backdrop_draw(const Brush *brush, int window_rows);

// The same for an area that is the whole window, from the row `top`.
void backdrop_draw_window(const Brush *brush, int top);

void backdrop_draw_sky(const Brush *brush, int window_rows);

#endif
