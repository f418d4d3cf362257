// The level as the editor shows it, with the cursor, the routes and the faults laid over it.
#ifndef SCREENS_EDITOR_MAP_VIEW_H
#define SCREENS_EDITOR_MAP_VIEW_H

#include "screens/editor/state.h"

// Scrolls to keep the cursor in view.
void map_view_draw(Editor *editor, Canvas *canvas, Rect area);

// Names the lines that are drawn, in their own marks, if that fits between these columns.
void map_view_draw_key(const Editor *editor, Canvas *canvas, int left, int right, int y);

#endif
