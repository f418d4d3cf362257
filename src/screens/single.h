// Plays one level and shows its result, for as long as the player wants to try again.
#ifndef SCREENS_SINGLE_H
#define SCREENS_SINGLE_H

#include "screens/app.h"

// All that these point to must outlast it.
typedef struct {
    Stage *stage;
    const char *leave;   // names the screen that it goes back to; NULL if there is none
    const char *place;   // shown with the title; or NULL
    const Replay *rival; // a ghost to race, with its result and path; or NULL
    const char *rival_name;
    bool is_private; // on a host, it has no board to offer, and others cannot see it

    // If not NULL, hears of each win, even one just before the game is quit.
    void (*on_win)(void *context, App *app);
    void *context;
} SingleOptions;

void single_open(App *app, SingleOptions options);

#endif
