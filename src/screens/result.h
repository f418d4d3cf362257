// How one level went.
#ifndef SCREENS_RESULT_H
#define SCREENS_RESULT_H

#include "screens/play.h"

typedef enum { RESULT_LEAVE, RESULT_NEXT, RESULT_AGAIN } ResultChoice;

// Sets `*choice` when it closes.
void result_open(App *app, Stage *stage, const PlayOutcome *outcome, ResultChoice *choice);

#endif
