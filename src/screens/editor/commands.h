// What the editor can be told to do. One table gives both the keys and the menu.
#ifndef SCREENS_EDITOR_COMMANDS_H
#define SCREENS_EDITOR_COMMANDS_H

#include "screens/editor/state.h"

// For a key that neither moves nor paints.
void commands_key(Editor *editor, const InputEvent *event);

#endif
