// A picture and a few lines of the story, which one key skips.
#ifndef SCREENS_STORY_H
#define SCREENS_STORY_H

#include "screens/app.h"

// The text is borrowed.
void story_open(App *app, Picture picture, const char *heading, const char *text);

#endif
