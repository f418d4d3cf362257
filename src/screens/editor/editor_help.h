// A dialog: how to edit.
#ifndef SCREENS_EDITOR_EDITOR_HELP_H
#define SCREENS_EDITOR_EDITOR_HELP_H

#include "screens/editor/state.h"

void editor_help_open(Editor *editor);

#endif
