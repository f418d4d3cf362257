// A dialog: a line of text to type.
#ifndef SCREENS_EDITOR_PROMPT_H
#define SCREENS_EDITOR_PROMPT_H

#include "screens/editor/state.h"

// Opens `editor->prompt`, which the caller has filled in as far as `after`.
void prompt_open(Editor *editor, Text text, bool typing_replaces);

// For when the editor is ended from outside, so that what was typed can be recovered.
void prompt_accept_if_open(Editor *editor);

#endif
