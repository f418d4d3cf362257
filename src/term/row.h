// What it costs to turn one row of the screen into another, and whether sliding it first pays.
#ifndef TERM_ROW_H
#define TERM_ROW_H

#include "view/canvas.h"

enum {
    ROW_MAX_SHIFT = 8 // columns; more than a dropped frame or two can scroll
};

// A cell as one number, so that rows compare quickly.
typedef uint64_t PackedCell;

// Unlike every real cell: it stands where the screen's contents are not known.
#define CELL_UNKNOWN UINT64_MAX

static inline PackedCell cell_pack(Cell cell)
{
    return (PackedCell)cell.glyph << 32 | (PackedCell)cell.ink.attributes << 16 |
           (PackedCell)cell.ink.fg << 8 | cell.ink.bg;
}

static inline Cell cell_unpack(PackedCell cell)
{
    Ink ink = {
        .fg = (uint8_t)(cell >> 8), .bg = (uint8_t)cell, .attributes = (uint8_t)(cell >> 16)};
    return (Cell){.glyph = (uint32_t)(cell >> 32), .ink = ink};
}

static inline bool cells_share_ink(PackedCell a, PackedCell b)
{
    return (uint32_t)a == (uint32_t)b;
}

typedef struct {
    int by;          // columns to the right; 0 if no shift pays
    PackedCell fill; // what stands in the columns that the shift empties
} RowShift;

// The shift of `shown` that leaves fewest bytes to send for `wanted`. `fills_in_colour` says that
// the terminal gives emptied cells the current background; `first`, that no other row of this
// frame has been shifted.
RowShift row_best_shift(const PackedCell *shown, const PackedCell *wanted, int width,
                        bool fills_in_colour, bool first);

void row_apply_shift(PackedCell *row, int width, RowShift shift);

#endif
