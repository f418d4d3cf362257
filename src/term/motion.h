// Finds which way a picture has moved since the last frame, from the cells alone.
#ifndef TERM_MOTION_H
#define TERM_MOTION_H

#include "term/row.h"

typedef struct {
    int right, down; // in cells
} Motion;

// Rows from `top` up to `end`; empty if they are equal.
typedef struct {
    int top, end;
} Band;

// The motion that explains most of the changed cells; or none.
Motion motion_find(Frames frames);

// The rows that are worth scrolling for a motion up or down, with those that it would empty.
Band motion_band(Frames frames, Motion motion);

#endif
