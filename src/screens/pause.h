// The pause menu, over the level.
#ifndef SCREENS_PAUSE_H
#define SCREENS_PAUSE_H

#include "screens/app.h"

typedef enum {
    PAUSE_RESUME,
    PAUSE_CHECKPOINT,
    PAUSE_START_OVER,
    PAUSE_GUIDE,
    PAUSE_HELP, // these two and quitting it does itself
    PAUSE_SETTINGS,
    PAUSE_LEAVE,
    PAUSE_QUIT,
    PAUSE_CHOICE_COUNT,
} PauseChoice;

// Sets `*choice` when it closes. `leave` names PAUSE_LEAVE, or is NULL to leave it out.
void pause_open(App *app, PauseChoice *choice, Stage *stage, const char *leave, bool wants_to_quit);

#endif
