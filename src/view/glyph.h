// Cuts text into glyphs: what stands in one cell, or in two.
#ifndef VIEW_GLYPH_H
#define VIEW_GLYPH_H

#include "view/canvas.h"

typedef struct {
    uint32_t glyph;
    int bytes, columns;
} TextGlyph;

// The first character of text in the locale's encoding, with the combining marks that follow it.
// What is not printable reads as '?', and a mark with nothing to go on takes no columns.
TextGlyph glyph_read(const char *text);

#endif
