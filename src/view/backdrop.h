// The sky and what lies in the distance. It is drawn in thin lines, and ground in heavy glyphs.
#ifndef VIEW_BACKDROP_H
#define VIEW_BACKDROP_H

#include "view/brush.h"

// Paints every cell of the brush's area: below full detail, with the sky alone. `rise` is how many
// rows the camera is above its usual height.
void backdrop_draw(const Brush *brush, int rise);

void backdrop_draw_sky(const Brush *brush);

#endif
