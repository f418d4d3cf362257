// The dialog that puts a generated level in place of the document.
#ifndef SCREENS_EDITOR_GENERATE_DIALOG_H
#define SCREENS_EDITOR_GENERATE_DIALOG_H

#include "screens/editor/state.h"

void generate_dialog_open(Editor *editor);

#endif
