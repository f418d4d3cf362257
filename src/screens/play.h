// Playing one level. The screen closes when the level is won or left.
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "screens/app.h"
#include "screens/recorder.h"

typedef struct {
    Result result;
    int coins;
    LevelRecord before; // the level's record, as it was
    bool is_best;       // a new best time
    bool is_counted;    // it could set a record: whole, and with no assist
} PlayOutcome;

// All that these point to must outlast the screen. Only `stage` is required.
typedef struct {
    Stage *stage;
    PlayOutcome *outcome; // of the last run, when the screen closes
    const char *greeting; // shown for a few seconds, before the level's story
    const char *leave;    // the pause menu's words for leaving; NULL if there is nowhere to go
    const Path *rival;    // a ghost to race, instead of the player's own best
    Recorder *recorder;

    // The editor's: quit and Esc close the screen at once, and nothing is saved.
    bool is_trial;
    const Spot *from; // instead of the start; it must not be solid
    Path *trail;      // where the last run went
} PlayOptions;

// False when memory runs out.
bool play_open(App *app, PlayOptions options);

#endif
