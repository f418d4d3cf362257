// A host's leaderboards, from which any run can be watched or raced. It needs the app's host.
#ifndef SCREENS_BOARDS_H
#define SCREENS_BOARDS_H

#include "screens/app.h"

// At the board of this one of the campaign's stages.
void boards_open(App *app, int stage);

// At the board with this identity: any level's that the host lists.
void boards_open_level(App *app, uint64_t identity);

// "You are number 3 of 120, 0:01.20 behind.", and the like.
typedef struct {
    char text[96];
} Standing;
Standing boards_standing(const App *app, const Level *level);

#endif
