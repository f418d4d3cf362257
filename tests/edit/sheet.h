// Short ways to open, paint and read a document.
#ifndef EDIT_SHEET_H
#define EDIT_SHEET_H

#include "edit/grid.h"

// Both last until the next call. The legend may be NULL.
Document *sheet_open(const char *text, const char *legend);
const char *sheet_text(const Document *document);

// These free the stamp.
bool sheet_stamp(Document *document, Stamp stamp);
bool sheet_paint(Document *document, int x, int y, char character);

#endif
