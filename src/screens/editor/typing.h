// Moving, selecting and painting: what keys and pastes do on the map.
#ifndef SCREENS_EDITOR_TYPING_H
#define SCREENS_EDITOR_TYPING_H

#include "screens/editor/editor.h"

// False if the key neither moves nor paints.
bool typing_key(Editor *editor, const InputEvent *event);

// The cursor may go some way outside the level, to make it grow.
void typing_move_to(Editor *editor, Spot spot);

// Paints a stamp and ends the selection, or says why not. The second also frees the stamp.
bool typing_put(Editor *editor, const Stamp *stamp);
bool typing_spend(Editor *editor, Stamp stamp);

// Fills the selection, or paints one tile and moves on.
void typing_paint(Editor *editor, char character);
void typing_flood(Editor *editor, char character);

// Erases what the level has of the selection, or of the cursor's tile.
void typing_erase(Editor *editor);

// A paste comes a character at a time, and nothing marks its end. It is painted in a pause, and
// ended, as one step to undo, by any other input.
void typing_paste(Editor *editor, uint32_t character);
void typing_paint_pasted(Editor *editor);
void typing_end_paste(Editor *editor);

#endif
