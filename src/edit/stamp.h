// A rectangle of characters to put on the grid. Every way of painting makes one.
#ifndef EDIT_STAMP_H
#define EDIT_STAMP_H

#include "edit/document.h"

// With no `cells` it is empty: it would be larger than any level, or memory ran out.
typedef struct {
    Spot corner; // where its top left goes
    int width, height;
    char *cells; // row by row; 0 leaves a tile as it is
} Stamp;

static inline char *stamp_cell(const Stamp *stamp, int x, int y)
{
    return &stamp->cells[y * stamp->width + x];
}

Stamp stamp_rectangle(Area area, char character);
Stamp stamp_line(Spot from, Spot to, char character);

// Over all the like tiles that touch `from` side by side. It must be in the level.
Stamp stamp_flood(const Level *level, Spot from, char character);

// The grid's own characters, with air for what is outside it or is no tile.
Stamp stamp_copy(const Document *document, Area area);

// A row for each line, or as a level's code or sheet would be read. Header lines, comments, and
// characters that are no tile are left out. `*end` is where one more character would go, from the
// corner.
Stamp stamp_of_text(const Document *document, Text text, Spot *end);

// Puts `with` in each cell that holds this tile.
void stamp_swap(Stamp *stamp, const Document *document, Tile tile, char with);

void stamp_free(Stamp *stamp);

#endif
