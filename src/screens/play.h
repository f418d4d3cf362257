// Playing one level. The screen closes when the level is won or left.
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "game/outcome.h"
#include "game/recorder.h"
#include "screens/app.h"

// All that these point to must outlast the screen. Only `stage` is required.
typedef struct {
    Stage *stage;
    PlayOutcome *outcome; // of the last run, when the screen closes
    const char *greeting; // shown for a few seconds, before the level's story
    const char *leave;    // the pause menu's words for leaving; NULL if there is nowhere to go
    const Path *rival;    // a ghost to race, instead of the player's own best
    Recorder *recorder;
    bool is_private;   // on a host, others see neither the run nor its title
    const char *place; // shown before the title, such as "2 of 7"
    bool *wants_map;   // adds "Level map" to the pause menu, and is set if that closes the screen

    // For a run of several levels.
    bool keeps_clock; // the clock goes on from `clock_ticks`, and starting over does not reset it
    int clock_ticks;
    int lives;        // if not 0, losing so many closes the screen; going back costs one too
    bool is_unranked; // it leaves no record or ghost

    // The editor's: quit and Esc close the screen at once, and nothing is saved.
    bool is_trial;
    const Spot *from; // instead of the start; it must not be solid
    Path *trail;      // where the last run went
} PlayOptions;

// False when memory runs out, as it has if the stage is NULL.
bool play_open(App *app, PlayOptions options);

#endif
