// Plays on through a pack: story, level, result, next level, and at last the ending.
#ifndef SCREENS_JOURNEY_H
#define SCREENS_JOURNEY_H

#include "screens/app.h"

// `*stage` is where to begin, and follows the player.
void journey_open(App *app, Campaign *campaign, int *stage);

#endif
