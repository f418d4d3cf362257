// Starts and stops ncurses, and catches what it sends.
//
// While it is open, standard output is a socket. So a frame can be counted, filtered and sent in
// one write that never blocks, none of which ncurses offers.
#ifndef TERM_CURSES_IO_H
#define TERM_CURSES_IO_H

#include "core/buffer.h"
#include "view/canvas.h"

typedef struct {
    int terminal; // the descriptor that standard output was
    ColourDepth depth;
    Buffer enter, leave; // switch to the game's screen and back
    bool moves_as_xterm; // by ECMA-48's sequences, and a full row leaves the cursor on it
    bool can_shift;      // it also inserts and deletes cells and lines
    bool erases_in_colour;
    // What ncurses may be asked to send between two collections. More would block it for ever.
    int batch_bytes;

    struct screen *screen;
    int caught; // the socket's other end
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
