// What every screen with a run in play does alike: it hands keys to the run, and draws it.
#ifndef SCREENS_PLAY_VIEW_H
#define SCREENS_PLAY_VIEW_H

#include "screens/live/crowd.h"

void play_view_key(Attempt *attempt, const App *app, Action action, Phase phase);

// The texts are the Hud's. All but the title may be NULL.
typedef struct {
    const char *title, *tag, *help, *message;
    int clock_ticks; // on the clock before this run began
    bool hides_sign; // for something else at the top of the picture
} PlayCaptions;

void play_view_draw(Canvas *canvas, const App *app, Attempt *attempt, const Crowd *crowd,
                    PlayCaptions captions);

#endif
