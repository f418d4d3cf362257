// What the mouse does on the map.
#ifndef SCREENS_EDITOR_MOUSE_H
#define SCREENS_EDITOR_MOUSE_H

#include "screens/editor/state.h"

void mouse_input(Editor *editor, const InputEvent *event);

#endif
