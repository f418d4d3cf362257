// Runs the app on the real terminal: keys in, frames out, and the terminal given back at the end.
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include <stdbool.h>

typedef struct App App;

// Zeroed, these are right for a local game.
typedef struct {
    bool lean;        // fewest bytes, whatever the link could carry
    bool timed_keys;  // never ask the terminal for key releases
    bool no_suspend;  // Ctrl-Z does nothing
    int idle_seconds; // ends the session after so long without a key; 0 for never
    int cpu_percent;  // of a core, that it may go on taking after a short burst; 0 for no limit
} SessionOptions;

// Whether standard input and output are a terminal. If not, says so on standard error.
bool session_has_terminal(void);

// Runs until the app has no screen left or the player, a signal or a hang-up ends it. Always calls
// app_quit. Returns an exit status.
int session_run(App *app, const SessionOptions *options);

#endif
