// A paste from the terminal comes a character at a time, and nothing marks its end. In each pause
// all of it so far is painted afresh, so it is one step to undo, and is refused whole.
#ifndef SCREENS_EDITOR_PASTE_H
#define SCREENS_EDITOR_PASTE_H

#include "screens/editor/state.h"

void paste_add(Editor *editor, uint32_t character);
void paste_paint(Editor *editor);

// On any other input.
void paste_end(Editor *editor);

#endif
