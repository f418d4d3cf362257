// Runs a program in a pseudo-terminal and reads its screen as a terminal would.
//
//     Pty *pty = pty_play(scratch_write("a.level", "P...@\n#####\n"));
//     pty_expect(pty, "Deaths");
//     pty_hold_until(pty, PTY_RIGHT, "You win");
//     pty_send(pty, PTY_CTRL_C);
//     assert_int_equal(pty_wait_exit(pty), 0);
//     pty_close(pty);
//
// Output is read, and queries are answered, only inside the calls that wait. A wait that lasts
// PTY_PATIENCE_MS prints the screen and fails the test.
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "core/common.h"

#include <sys/types.h>

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"
#define PTY_CTRL_C "\003"
#define PTY_CTRL_Z "\032"

enum { PTY_PATIENCE_MS = 20000, PTY_DEFAULT_COLOUR = -1 };

// Every field may be left out.
typedef struct {
    const char *program;  // $TILDEHOP; a bare name is looked up in PATH
    int (*main)(void);    // run in place of any program, and returns its exit status
    const char *args[32]; // after the program's name
    const char *env[8];   // "NAME=value"; LC_ALL is C.UTF-8 unless set here
    const char *term;     // xterm-256color
    int width, height;    // 80 by 24
    bool silent;          // answers no query
    int kitty_flags;      // the most that it grants; 0 for a terminal without that protocol
    int bytes_per_second; // of the link towards the terminal; 0 for no limit
    int round_trip_ms;    // of the link
} PtyOptions;

typedef struct {
    uint32_t glyph; // ' ' if empty, 0 for the right half of a wide character
    int fg, bg;     // 0 to 255, or PTY_DEFAULT_COLOUR
    bool bold, reverse;
} PtyCell;

// What the program has switched on. All zero in a terminal that has been given back.
typedef struct {
    bool alternate_screen, cursor_hidden, wrap_off, focus, paste, mouse, win32_keys;
    int kitty_flags;
    bool raw; // the tty's settings differ from those it started with
} PtyModes;

typedef struct Pty Pty;

Pty *pty_start(const PtyOptions *options);

// The game with one argument, or with none if NULL.
Pty *pty_play(const char *argument);

// Kills the program if it is still running.
void pty_close(Pty *pty);

// ---- Acting

void pty_send(Pty *pty, const char *keys);

// Presses a key, which then repeats during every wait, as on a keyboard with a 250 ms delay and a
// 33 ms interval. NULL lets go; so does pty_send, as a second key does.
void pty_hold(Pty *pty, const char *key);

// Holds a key until the screen shows `text`, then lets go.
void pty_hold_until(Pty *pty, const char *key, const char *text);

void pty_resize(Pty *pty, int width, int height);
void pty_set_silent(Pty *pty, bool silent);
void pty_set_link(Pty *pty, int bytes_per_second, int round_trip_ms);

// Closes the terminal's end, as a dropped connection does.
void pty_hang_up(Pty *pty);

// ---- Waiting

void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);

// Until the program has turned on the kitty keyboard protocol.
void pty_expect_kitty_keys(Pty *pty);

// `what` names the condition in the failure.
void pty_wait(Pty *pty, bool (*holds)(Pty *pty, void *context), void *context, const char *what);

// The exit status, or 128 plus the signal that killed the program.
int pty_wait_exit(Pty *pty);

// Waits at most so long for output, and takes in what came. False if none did.
bool pty_pump(Pty *pty, int most_ms);

// Lets time pass: for benchmarks, and to show that something does not happen.
void pty_run_for(Pty *pty, int ms);

// ---- Looking

// The screen, a line to a row, without trailing blanks. Valid until the next call on this pty.
const char *pty_screen(Pty *pty);

// Where `text` first stands on the screen; `x` and `y` may be NULL.
bool pty_find(Pty *pty, const char *text, int *x, int *y);

PtyCell pty_cell(const Pty *pty, int x, int y);
PtyModes pty_modes(const Pty *pty);

// Every byte that has reached the terminal, with any NUL left out, and how many there were.
const char *pty_output(const Pty *pty);
size_t pty_byte_count(const Pty *pty);

// When the program was started, when it wrote the latest of those bytes, and how long they then
// were on the link.
double pty_start_ms(const Pty *pty);
double pty_written_ms(const Pty *pty);
double pty_lag_ms(const Pty *pty);

// Bytes of input that the program has left for the shell.
int pty_unread_input(const Pty *pty);

pid_t pty_process(const Pty *pty);

// The path of the game, for commands that wrap it.
const char *pty_game(void);

// Milliseconds on the monotonic clock.
double pty_now_ms(void);

#endif
