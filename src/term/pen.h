// Thins out what ncurses sends, above all the colour changes, which are most of its bytes.
//
// ncurses sets both colours whenever one changes, and resets them after every update. The pen notes
// each change instead, and sends only the part that the next character or erasure would show.
// Moves wait likewise, and then go the shortest way. It also spells out "repeat the last
// character", which mosh lacks whatever TERM says.
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "core/buffer.h"

// Zeroed, it is the terminal's default.
typedef struct {
    int fg, bg; // one more than the colour's number
    bool bold, reverse;
} Rendition;

// Counted from 1; 0 for what is not known.
typedef struct {
    int row, column;
} CursorPosition;

// Zeroed, it matches a terminal whose attributes have just been reset.
typedef struct {
    // Set it only if the terminal can move to a column, and a full row leaves the cursor on it.
    bool shortens_moves;
    int width; // of the terminal

    Rendition wanted, sent;
    CursorPosition cursor, target; // the target's row is 0 unless a move is waiting
    char sequence[32];             // an escape sequence that has not yet ended
    int length;
    char last_character;
} Pen;

// Adds to `out` what shows the same as `data`, which may be split anywhere.
void pen_filter(Pen *pen, const char *data, int length, Buffer *out);

#endif
