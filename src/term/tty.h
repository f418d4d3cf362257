// The terminal device: its settings and modes, the queue of output, and giving it all back.
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "term/curses_io.h"

#include <termios.h>

typedef struct {
    CursesIo io;
    Buffer queue;   // add to it, then call tty_flush
    bool backed_up; // the terminal would not take all of the queue
    bool hung_up;
    int answer_wait_ms; // how long tty_give_back waits for the terminal

    struct termios shell_settings, game_settings;
    bool wants_releases;
    bool taken, kitty_pushed, mouse_on;
} Tty;

// Returns NULL, or what went wrong. With `wants_releases`, the terminal will be asked for them.
const char *tty_open(Tty *tty, bool wants_releases);
void tty_close(Tty *tty);

// Makes the terminal the game's: raw, on its second screen, and reporting focus and pastes.
// The screen must then be painted afresh.
void tty_take(Tty *tty);

// Undoes everything, then swallows input until the terminal has seen that, so that no late answer
// or key release reaches the shell. Safe in a signal handler.
void tty_give_back(Tty *tty);

// Call it when the terminal has shown that it knows the kitty keyboard protocol.
void tty_push_kitty_keys(Tty *tty);

void tty_set_mouse(Tty *tty, bool on);

// Queues a question, which comes back as an INPUT_CURSOR_REPORT.
void tty_ask_cursor(Tty *tty);

// Fills the queue up to so many bytes, with some that show nothing.
void tty_pad(Tty *tty, int bytes);

// Writes as much of the queue as the terminal will take without waiting.
void tty_flush(Tty *tty);

typedef struct {
    bool readable, signalled;
} TtyNews;

// Sleeps until `until_ms` (NEVER_MS for ever), or until there is input and one is `listening`,
// `signal_notes` is readable, a backed-up queue can move, or the terminal hangs up.
TtyNews tty_wait(Tty *tty, int signal_notes, bool listening, int64_t until_ms);

void tty_size(const Tty *tty, int *width, int *height);

// Milliseconds on the monotonic clock.
int64_t tty_now_ms(void);

#endif
