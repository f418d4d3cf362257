// The rows round the map: the file and the cursor above it; below, the verdict, a hint or a
// message, some tiles, and the main keys.
#ifndef SCREENS_EDITOR_BARS_H
#define SCREENS_EDITOR_BARS_H

#include "screens/editor/state.h"

Rect bars_map_area(const Canvas *canvas);
void bars_draw(const Editor *editor, Canvas *canvas);

// A click on one of the tiles makes it the brush.
void bars_click(Editor *editor, const InputEvent *event);

#endif
