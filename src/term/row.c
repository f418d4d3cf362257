#include "term/row.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Typical bytes.
enum {
    SHIFT_BYTES = 5,       // getting to the row's start, and the shift
    FIRST_SHIFT_BYTES = 8, // more, for taking the cursor from where it was and back
    MOVE_BYTES = 6,
    COLOUR_BYTES = 5 // a share: cells of one background are drawn together
};

// Stops counting at `limit`.
static int redraw_bytes(const PackedCell *shown, const PackedCell *wanted, int width,
                        RowShift shift, int limit)
{
    int bytes = shift.by ? SHIFT_BYTES : 0, cursor = -MOVE_BYTES;
    int fg = -1, bg = cell_unpack(wanted[0]).ink.bg;
    for (int x = 0; x < width; x++) {
        int from = x - shift.by;
        if (wanted[x] == (from >= 0 && from < width ? shown[from] : shift.fill))
            continue;
        Cell cell = cell_unpack(wanted[x]);
        bytes += 1 + min_int(x - cursor, MOVE_BYTES) + (cell.ink.bg != bg ? COLOUR_BYTES : 0);
        if (cell.glyph != ' ' && cell.ink.fg != fg) {
            bytes += COLOUR_BYTES;
            fg = cell.ink.fg;
        }
        bg = cell.ink.bg;
        cursor = x + 1;
        if (bytes >= limit)
            break;
    }
    return bytes;
}

static bool has_wide_character(const PackedCell *row, int width)
{
    for (int x = 0; x < width; x++)
        if (cell_unpack(row[x]).glyph == GLYPH_CONTINUED)
            return true;
    return false;
}

RowShift row_best_shift(const PackedCell *shown, const PackedCell *wanted, int width,
                        bool fills_in_colour, bool first)
{
    RowShift best = {0};
    int least = redraw_bytes(shown, wanted, width, best, INT_MAX) - (first ? FIRST_SHIFT_BYTES : 0);
    // Nearest first: -1, 1, -2, 2 and so on. Far shifts are rare, and tried only on costly rows.
    for (int columns = -1; abs(columns) <= min_int(ROW_MAX_SHIFT, width / 2) &&
                           least > SHIFT_BYTES * columns * columns;
         columns = columns < 0 ? -columns : -columns - 1) {
        // Only a blank is worth its colour: anything else has to be drawn in any case.
        PackedCell edge = wanted[columns < 0 ? width - 1 : 0];
        Cell cell = cell_unpack(edge);
        bool fills = fills_in_colour && cell.glyph == ' ' && !cell.ink.attributes;
        RowShift shift = {.by = columns, .fill = fills ? edge : CELL_UNKNOWN};
        int bytes = redraw_bytes(shown, wanted, width, shift, least);
        if (bytes < least) {
            least = bytes;
            best = shift;
        }
    }
    // Terminals disagree on what cutting one in half does.
    return best.by && has_wide_character(shown, width) ? (RowShift){0} : best;
}

void row_apply_shift(PackedCell *row, int width, RowShift shift)
{
    int count = abs(shift.by), kept = width - count;
    bool rightwards = shift.by > 0;
    memmove(rightwards ? row + count : row, rightwards ? row : row + count, kept * sizeof *row);
    for (int i = 0; i < count; i++)
        row[rightwards ? i : kept + i] = shift.fill;
}
