// Draws canvases with ncurses, and gives the bytes that take the terminal from one to the next.
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "term/colour_map.h"
#include "term/curses_io.h"
#include "term/row.h"

enum {
    // Of a larger window, only so much is used.
    DISPLAY_MAX_WIDTH = ROW_MAX_WIDTH,
    DISPLAY_MAX_HEIGHT = 150,
    DISPLAY_MAX_PAIRS = 256 // of colours on screen at once: as many as every curses has
};

typedef enum {
    PAINT_SHIFTED_ROWS, // scroll and slide rows where that pays, then send the cells that differ
    PAINT_CHANGED_CELLS,
    PAINT_EVERYTHING, // clear and redraw, if anything differs
} PaintStyle;

typedef struct {
    CursesIo *io;
    ColourMap colours;
    int width, height;
    bool can_shift;
    bool needs_clear;
    PackedCell *shown, *wanted;
    int *changes;    // the cells that are still to be drawn in this frame
    int batch_bytes; // the most that ncurses has sent and that is not yet collected
    uint16_t pairs[DISPLAY_MAX_PAIRS]; // the colours of each ncurses pair from 1 on
    int pair_count;
    bool out_of_pairs;
} Display;

void display_init(Display *display, CursesIo *io);
void display_free(Display *display);

// Takes the window's size, and assumes nothing more about what it shows. Call it before the first
// frame. False when memory runs out.
bool display_reset(Display *display, int width, int height);

// `canvas` has the display's width and height. Adds nothing to `out` if nothing changed.
void display_paint(Display *display, const Canvas *canvas, PaintStyle style, Buffer *out);

#endif
