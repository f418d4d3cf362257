// The win screen, with the totals of all the levels.
#ifndef SCREENS_WIN_H
#define SCREENS_WIN_H

#include "screens/app.h"
#include "screens/scores.h"

// `*again`, unless NULL, is set if the player wants to play again. A `remark` may be NULL.
void win_open(App *app, const Tally *totals, const char *remark, bool *again);

#endif
