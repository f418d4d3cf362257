// A picture and a few lines of the story, which one key skips.
#ifndef SCREENS_STORY_H
#define SCREENS_STORY_H

#include "screens/app.h"

// The text is borrowed. `picture` is one of pack_picture_names, or NULL.
void story_open(App *app, const char *picture, const char *heading, const char *text);

#endif
