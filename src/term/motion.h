// Finds which way a picture has moved since the last frame, from the cells alone.
#ifndef TERM_MOTION_H
#define TERM_MOTION_H

#include "term/row.h"

typedef struct {
    const PackedCell *shown, *wanted;
    int width, height;
} Frames;

typedef struct {
    int right, down; // in cells
} Motion;

// Rows from `top` up to `end`; empty if they are equal.
typedef struct {
    int top, end;
} Band;

// The motion that explains most of the changed cells, which `changes` lists by index; or none.
Motion motion_find(Frames frames, const int *changes, int count);

// The rows that are worth scrolling for a motion up or down, with those that it would empty.
Band motion_band(Frames frames, Motion motion);

#endif
