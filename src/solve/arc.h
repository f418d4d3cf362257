// A flight through the air, rounded to whole rows and to beats: the time it takes to run one tile.
// Jumps, hops, bounces and falls all follow this one arc, joining it at different beats.
#ifndef SOLVE_ARC_H
#define SOLVE_ARC_H

#include "core/common.h"

enum {
    BEAT_TICKS = 6,
    MAX_BEATS = 112 // enough for a trampoline under the least gravity
};

typedef struct {
    int count;                    // the last beat is the fastest fall, and repeats
    int crest;                    // the last that rises
    int16_t depth[MAX_BEATS + 1]; // rows below the top, at each beat and one more
    int jump_rows, hop_rows, bounce_rows;
    float gravity, first_seconds; // from the top to beat 0, so negative
} Arc;

// `gravity` is in times normal.
Arc arc_make(float gravity);

// The beat nearest to this downward speed.
int arc_beat_of(const Arc *arc, float vy);

// The beat that a flight which will rise `rows` is on, one beat after it takes off.
int arc_beat_after_launch(const Arc *arc, int rows);

#endif
