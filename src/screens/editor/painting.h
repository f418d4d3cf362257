// Moving, selecting and painting: what keys do on the map.
#ifndef SCREENS_EDITOR_PAINTING_H
#define SCREENS_EDITOR_PAINTING_H

#include "screens/editor/state.h"

// False if the key neither moves nor paints.
bool painting_key(Editor *editor, const InputEvent *event);

// The cursor may go some way outside the level, to make it grow.
void painting_move_to(Editor *editor, Spot spot);

// Moves the cursor on as typing does, so that Enter still goes back to where typing began.
void painting_advance(Editor *editor, Spot by);

// Paints a stamp and ends the selection, or says why not. The second also frees the stamp.
bool painting_put(Editor *editor, const Stamp *stamp);
bool painting_put_and_free(Editor *editor, Stamp stamp);

// Fills the selection, or paints one tile and moves on.
void painting_fill(Editor *editor, char character);
void painting_flood(Editor *editor, char character);

// Erases what the level has of the selection, or of the cursor's tile.
void painting_erase(Editor *editor);

#endif
