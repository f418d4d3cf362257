// Moving, selecting and painting: what keys and pastes do on the map.
#ifndef SCREENS_EDITOR_PAINTING_H
#define SCREENS_EDITOR_PAINTING_H

#include "screens/editor/editor.h"

// False if the key neither moves nor paints.
bool painting_key(Editor *editor, const InputEvent *event);

// The cursor may go some way outside the level, to make it grow.
void painting_move_to(Editor *editor, Spot spot);

// Paints a stamp and ends the selection, or says why not. The second also frees the stamp.
bool painting_put(Editor *editor, const Stamp *stamp);
bool painting_spend(Editor *editor, Stamp stamp);

// Fills the selection, or paints one tile and moves on.
void painting_fill(Editor *editor, char character);
void painting_flood(Editor *editor, char character);

// Erases what the level has of the selection, or of the cursor's tile.
void painting_erase(Editor *editor);

// A paste comes a character at a time, and nothing marks its end. It is painted in a pause, and
// ended, as one step to undo, by any other input.
void painting_paste(Editor *editor, uint32_t character);
void painting_flush_paste(Editor *editor);
void painting_end_paste(Editor *editor);

#endif
