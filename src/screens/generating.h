// Shows a word or two while a level is generated, and closes when it is done.
#ifndef SCREENS_GENERATING_H
#define SCREENS_GENERATING_H

#include "screens/app.h"

// The text is copied. `*level` is left empty if memory runs out.
void generating_open(App *app, const char *seed, int difficulty, const char *message, Level *level);

#endif
