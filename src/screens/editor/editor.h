// The level editor. Each of its parts uses only those listed below it:
//
//     editor       the screen: routes keys, and keeps the verdict and the recovery file current
//     commands     the table of commands, which is also the menu
//     generate_dialog          starts from a generated level
//     mouse, paste, painting   what the mouse, pastes and keys do on the map
//     bars, map_view           the rows round the map; the level and what is laid over it
//     saving, details          the questions about the file and about the header
//     editor_help, tile_picker, prompt, list   the dialogs
//     state, dialog            what the parts share
//     live_check               the solver's verdict
//     source, recovery         the file on disk; the copy of what is not yet saved to it
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "screens/editor/state.h"

// False, with `document.faults` set, if the file cannot be edited. Always call editor_free.
bool editor_load(Editor *editor, SourceOptions options);
void editor_free(Editor *editor);

// Puts it on the screen; false when memory runs out.
bool editor_open(App *app, Editor *editor);

#endif
