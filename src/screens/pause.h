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
    PAUSE_MAP,
    PAUSE_QUIT,
    PAUSE_CHOICE_COUNT,
} PauseChoice;

typedef struct {
    PauseChoice *choice; // set when it closes
    Stage *stage;
    const char *leave; // names PAUSE_LEAVE; NULL leaves it out
    int pauses;        // in this run, if more could cost it a record; else 0
    bool offers_map;
    bool wants_to_quit;
} PauseOptions;

void pause_open(App *app, PauseOptions options);

#endif
