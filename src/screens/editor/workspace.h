// The level as the editor shows it, with the cursor, the routes and the faults laid over it.
#ifndef SCREENS_EDITOR_WORKSPACE_H
#define SCREENS_EDITOR_WORKSPACE_H

#include "screens/editor/editor.h"

// Scrolls to keep the cursor in view.
void workspace_draw(Editor *editor, Canvas *canvas, Rect area);

// Names the lines that are drawn, in their own marks, if that fits between these columns.
void workspace_draw_key(const Editor *editor, Canvas *canvas, int left, int right, int y);

#endif
