// Edits to a document's grid.
#ifndef EDIT_GRID_H
#define EDIT_GRID_H

#include "edit/stamp.h"

typedef enum { COLUMNS, ROWS } Axis;

// Paints the stamp, growing the level in any direction to hold it; the cursor stays on its tile.
// A tile that is already right keeps its character. A start in the stamp moves the level's start.
bool grid_stamp(Document *document, const Stamp *stamp);

// Inserts air before column or row `at`, which may be one past the last.
bool grid_insert(Document *document, Axis axis, int at, int count);

// Deletes those of them that the level has.
bool grid_delete(Document *document, Axis axis, int at, int count);

#endif
