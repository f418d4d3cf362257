// Grids that are not bare rows: strings or arrays copied from a program, and a spreadsheet's or a
// map editor's cells. This finds them and cuts them up; level_cells.c says what the cells mean.
#ifndef FORMAT_GRID_FORM_H
#define FORMAT_GRID_FORM_H

#include "format/level_text.h"
#include "format/lines.h"

typedef struct {
    Text text; // empty for air
    Spot spot;
    int line, column;
} GridCell;

// False stops the scan.
typedef bool CellVisitor(void *context, const GridCell *cell);

// The Tile that a cell's character or name stands for, or NOT_A_TILE.
int grid_cell_tile(const LevelLayout *layout, Text cell);
int grid_tile_named(Text name);

// A whole number, perhaps negative, or with ".0".
bool grid_cell_number(Text cell, int64_t *number);

// Whether a separator or a quote can be one here, being no tile.
static inline bool layout_is_punctuation(const LevelLayout *layout, char c)
{
    return layout->tile_of[(unsigned char)c] == NOT_A_TILE ||
           (c == ',' && layout->has_number_commas);
}

// ---- A spreadsheet

// What stands between the cells of the last row of the text; 0 if that is no such row.
char sheet_separator_of_last_row(const LevelLayout *layout, Text text, int *cell_count);

// The same for one line.
char sheet_separator(const LevelLayout *layout, Text line);

void sheet_scan(Lines lines, char separator, CellVisitor *visit, void *context);

// Whether the text begins with a row of headings, such as "name,time", and so is a table.
bool sheet_has_headings(Text text);

// ---- Source code

// Whether this line, with `rest` after it, begins a grid in source code.
bool code_begins(const LevelLayout *layout, Text line, Text rest);

// False, with a fault, if there is more than the grid.
bool code_scan(Lines lines, const LevelLayout *layout, CellVisitor *visit, void *context);

#endif
