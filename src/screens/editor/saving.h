// Saving, leaving and recovering, with the questions that they ask.
#ifndef SCREENS_EDITOR_SAVING_H
#define SCREENS_EDITOR_SAVING_H

#include "screens/editor/state.h"

// On opening: offers work that was never saved, and warns of a file that cannot be written.
void saving_begin(Editor *editor);

void saving_save(Editor *editor);
void saving_quit(Editor *editor);

#endif
