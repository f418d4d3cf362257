// The columns of a row of text. As in the parser, a UTF-8 character is one column.
#ifndef EDIT_ROW_H
#define EDIT_ROW_H

#include "edit/document.h"

// Row `y` of the grid, which must have it.
static inline Text row_text(const Document *document, int y)
{
    return document->lines[document->layout.grid_line - 1 + y];
}

// Takes the next column off `rest`; at the end, an empty text that lies there.
static inline Text row_take_column(Text *rest)
{
    size_t size = rest->size > 0;
    while (size < rest->size && (rest->bytes[0] & 0x80) && (rest->bytes[size] & 0xc0) == 0x80)
        size++;
    Text column = {rest->bytes, size};
    *rest = (Text){rest->bytes + size, rest->size - size};
    return column;
}

// Skips `count` columns, and returns how many of them the row was too short to have.
static inline int row_skip_columns(Text *rest, int count)
{
    for (; count > 0 && rest->size > 0; count--)
        row_take_column(rest);
    return max_int(count, 0);
}

// The Tile in a column, or NOT_A_TILE. Short rows are padded with air.
static inline int row_column_tile(const Document *document, Text column)
{
    return column.size ? document_tile_of(document, (unsigned char)column.bytes[0]) : TILE_AIR;
}

#endif
