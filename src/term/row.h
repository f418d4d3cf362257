// Which stretches of a row of the screen are cheaper to slide than to redraw.
#ifndef TERM_ROW_H
#define TERM_ROW_H

#include "view/canvas.h"

enum { ROW_MAX_WIDTH = 500 };

// A cell as one number, so that rows compare quickly.
typedef uint64_t PackedCell;

// Unlike every real cell: it stands where the screen's contents are not known.
#define CELL_UNKNOWN UINT64_MAX

typedef union {
    Cell cell;
    PackedCell packed;
} CellBits;

_Static_assert(sizeof(Cell) == sizeof(PackedCell), "padding would make equal cells differ");

static inline PackedCell cell_pack(Cell cell)
{
    return (CellBits){.cell = cell}.packed;
}

static inline Cell cell_unpack(PackedCell cell)
{
    return (CellBits){.packed = cell}.cell;
}

static inline bool cells_share_ink(PackedCell a, PackedCell b)
{
    return ((a ^ b) & ~cell_pack((Cell){.glyph = UINT32_MAX})) == 0;
}

// The columns from `left` up to `end` slide within themselves. Those at one end are lost, and
// those at the other emptied.
typedef struct {
    int left, end;
    int by;          // columns to the right
    PackedCell fill; // what stands in the emptied columns
} RowShift;

// The shifts of `shown`, all by `by`, that leave fewest bytes to send for `wanted`: so the ground
// can slide while the sky beside it stays. `fills_in_colour` says that the terminal gives emptied
// cells the current background. Returns how many; `shifts` has room for half the width.
int row_find_shifts(const PackedCell *shown, const PackedCell *wanted, int width, int by,
                    bool fills_in_colour, RowShift *shifts);

void row_apply_shift(PackedCell *row, RowShift shift);

#endif
