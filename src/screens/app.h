// The game as a whole, with no terminal and no clock of its own: it is given events and the
// time, and draws on a canvas. So tests and fuzzers drive it just as the real session does.
#ifndef SCREENS_APP_H
#define SCREENS_APP_H

#include "screens/screen.h"

enum {
    APP_SLEEPS = -1
};

struct App {
    Screen *top;    // NULL once the game is over
    int64_t now_ms; // monotonic

    // Set by the session.
    int detail;            // a view Detail: how much the link can carry
    bool reports_releases; // the terminal does, so keys are exact

    // Read by the session.
    bool ring_bell; // which clears it
    bool show_stats;
};

// A zeroed screen of `size` bytes on top of the stack; NULL when memory runs out.
void *app_open(App *app, const ScreenKind *kind, size_t size);

// Closes the top screen. It is freed at once, so its own code must then return.
void app_close(App *app);

// Closes every screen.
void app_quit(App *app);

void app_input(App *app, const InputEvent *event, int64_t now_ms);

// Runs the ticks that are due. Returns when the next one is, or APP_SLEEPS.
int64_t app_advance(App *app, int64_t now_ms);

void app_interrupt(App *app);
void app_draw(App *app, Canvas *canvas);

#endif
