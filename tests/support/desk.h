// The app with no terminal, on a clock that the test turns.
#ifndef SUPPORT_DESK_H
#define SUPPORT_DESK_H

#include "input/decoder.h"
#include "screens/app.h"

typedef struct {
    App app;
    Canvas canvas; // 80 by 24
    Decoder decoder;
    int64_t now_ms;
    char *screen;
} Desk;

// Takes over the store. No screen is open yet.
Desk *desk_new(Store *store);
void desk_free(Desk *desk);

// The bytes that a terminal would send. A final Esc counts as the key.
void desk_type(Desk *desk, const char *bytes);

// A key going down or up on a terminal that reports both.
void desk_press(Desk *desk, Key key);
void desk_release(Desk *desk, Key key);

// Lets time pass, waking the app whenever it asks, and drawing a frame at the end.
void desk_wait(Desk *desk, int ms);

// Draws, and returns the glyphs, a line to a row, with '?' for any that is not ASCII.
const char *desk_screen(Desk *desk);

bool desk_shows(Desk *desk, const char *text);

// Waits up to a minute of the desk's time, or fails the test.
void desk_expect(Desk *desk, const char *text);

#endif
