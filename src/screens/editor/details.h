// The dialogs that edit the header.
#ifndef SCREENS_EDITOR_DETAILS_H
#define SCREENS_EDITOR_DETAILS_H

#include "screens/editor/state.h"

// Title, theme, gravity, signs and the rest.
void details_open(Editor *editor);

// Asks for its text, if the tile is a sign that has none.
void details_ask_sign(Editor *editor, Tile tile);

// Offers the header line that has this fault for correction.
void details_mend(Editor *editor, const Fault *fault);

#endif
