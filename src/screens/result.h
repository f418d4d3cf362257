// How one level went.
#ifndef SCREENS_RESULT_H
#define SCREENS_RESULT_H

#include "screens/play.h"

typedef enum { RESULT_LEAVE, RESULT_NEXT, RESULT_AGAIN } ResultChoice;

// The text is borrowed.
typedef struct {
    Stage *stage;
    PlayOutcome outcome;
    ResultChoice *choice; // set when it closes
    const char *leave;    // the words for where Esc goes
    const char *next;     // and for where Enter goes; if NULL, Enter leaves too
    const char *place;    // such as "2 of 7", or NULL
    const char *news;     // such as what the run has opened, or NULL
    const char *rival;    // whose ghost was raced, or NULL
    int rival_ticks;
    bool offers_board; // on a host
} ResultOptions;

void result_open(App *app, ResultOptions options);

#endif
