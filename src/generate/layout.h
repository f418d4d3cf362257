// Lays an outline's pieces end to end, and fills in the ground, rock and shafts round them.
#ifndef GENERATE_LAYOUT_H
#define GENERATE_LAYOUT_H

#include "generate/outline.h"

// Adds the level's rows. `hazard` is what the pieces' lava becomes.
void layout_write(const Outline *outline, Random *random, char hazard, Buffer *rows);

#endif
