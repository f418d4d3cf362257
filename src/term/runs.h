// Holds the short runs of text that a frame changes, and sends them in the cheapest order it can
// find. A change of colour costs more than a move, so that is mostly colour by colour.
#ifndef TERM_RUNS_H
#define TERM_RUNS_H

#include "term/pen.h"

// Ordering takes the square of the count, so more than this go in batches.
enum { RUNS_MAX = 128, RUNS_MAX_TEXT = 4096 };

// Neighbouring cells that one rendition can draw.
typedef struct {
    CursorPosition start;
    Rendition rendition;
    bool is_blank; // so only its background matters
    int offset, length;
} TextRun;

// Zeroed, it holds none.
typedef struct {
    TextRun list[RUNS_MAX];
    int count;
    char text[RUNS_MAX_TEXT];
    int text_length;
    int spare; // cells after the last run, worth sending only as the way to another
} TextRuns;

// Holds a printable ASCII character for a cell that none is held for. One that is not `needed`
// is on the screen already.
void runs_add(TextRuns *runs, Pen *pen, CursorPosition at, Rendition rendition, char character,
              bool needed);

void runs_send(TextRuns *runs, Pen *pen);

#endif
