// Starts and stops ncurses, and catches what it sends.
//
// While it is open, standard output is a pipe. So a frame can be counted, thinned by the pen and
// sent in one write that never blocks, none of which ncurses offers.
#ifndef TERM_CURSES_IO_H
#define TERM_CURSES_IO_H

#include "term/pen.h"
#include "view/canvas.h"

enum {
    // What ncurses may be asked to send between two collections. Any pipe holds this much.
    CURSES_IO_BATCH_BYTES = 16384
};

typedef struct {
    int terminal; // the descriptor that standard output was
    ColourDepth depth;
    Buffer enter, leave; // switch to the game's screen and back

    struct screen *screen;
    int caught; // the pipe's other end
    Pen pen;
} CursesIo;

// Leaves the terminal raw, and sends it nothing. An unknown `type` is taken for an xterm.
// Returns NULL, or what went wrong.
const char *curses_io_open(CursesIo *io, const char *type);

// Restores standard output; the terminal's settings are the caller's to restore.
void curses_io_close(CursesIo *io);

// Adds what ncurses has sent since the last call.
void curses_io_collect(CursesIo *io, Buffer *out);

// Reads what has been typed, up to `room` bytes, and returns how many. Never waits.
int curses_io_read(uint8_t *bytes, int room);

#endif
