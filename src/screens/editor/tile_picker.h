// A dialog: every tile by name.
#ifndef SCREENS_EDITOR_TILE_PICKER_H
#define SCREENS_EDITOR_TILE_PICKER_H

#include "screens/editor/state.h"

void tile_picker_open(Editor *editor, const char *title, void (*choose_tile)(Editor *, char));

// Its character, its picture and then, so many columns along, its name.
enum { TILE_PICKER_NAME_X = 5 };
void tile_picker_draw_tile(const Editor *editor, Canvas *canvas, int x, int y, Tile tile,
                           bool selected);

#endif
