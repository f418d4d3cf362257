// One screen of the game. The app keeps a stack of them; only the top one hears keys and ticks.
// A screen is a heap struct that starts with a Screen; the app frees it after `close`.
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "input/event.h"
#include "view/canvas.h"

typedef struct App App;
typedef struct Screen Screen;

// Any may be NULL. A screen with no `draw` only opens others, one after another.
typedef struct {
    // Keys, the mouse and pastes. Releases come only if `wants_releases`.
    void (*input)(Screen *screen, App *app, const InputEvent *event);
    // Sixty times a second, while `ticking` is set.
    void (*tick)(Screen *screen, App *app);
    void (*draw)(Screen *screen, App *app, Canvas *canvas);
    // The player cannot see or steer: lost focus, a silent link, a suspend, a tiny window.
    void (*interrupt)(Screen *screen, App *app);
    // The screen above it has closed.
    void (*resume)(Screen *screen, App *app);
    // Always called, however the game ends: the last chance to save.
    void (*close)(Screen *screen, App *app);
    bool overlay; // drawn over the screen below it
    bool wants_releases;
    bool wants_mouse;
    bool takes_text; // so a letter is no command here, and may repeat
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    bool ticking;      // when clear, the game sleeps until a key comes
    int speed_percent; // of the ticks; app_open makes it 100
    bool is_still;     // a tick may set it, to save drawing a picture that has not changed
    Screen *below;
};

#endif
