#include "solve/arc.h"

#include "core/tuning.h"

#define BEAT_SECONDS ((float)BEAT_TICKS / TICKS_PER_SECOND)

// The highest floor that feet at this height get onto.
static int rows_of(float height)
{
    return floor_int(height + LEDGE_LIFT + 0.001);
}

static float rise_of(float speed, float gravity)
{
    return speed * speed / (2 * RISE_GRAVITY * gravity);
}

// How far below its top a flight is, so long after it.
static float drop_at(float seconds, float gravity)
{
    float pull = (seconds < 0 ? RISE_GRAVITY : FALL_GRAVITY) * gravity;
    float at_top_speed = seconds - MAX_FALL_SPEED / pull;
    if (at_top_speed < 0)
        return pull * seconds * seconds / 2;
    return MAX_FALL_SPEED * (seconds + at_top_speed) / 2;
}

Arc arc_make(float gravity)
{
    float pull = RISE_GRAVITY * gravity, jump = rise_of(JUMP_SPEED, gravity);
    float hop = JUMP_SPEED * SHORT_HOP_TICKS / TICKS_PER_SECOND + rise_of(JUMP_CUT_SPEED, gravity);
    // A full jump, the commonest flight, takes off exactly on a beat.
    int earlier_beats = 1 + (int)((TRAMPOLINE_SPEED - JUMP_SPEED) / pull / BEAT_SECONDS);
    Arc arc = {.gravity = gravity,
               .first_seconds = -JUMP_SPEED / pull - (float)earlier_beats * BEAT_SECONDS,
               .jump_rows = rows_of(jump),
               .hop_rows = rows_of(hop < jump ? hop : jump),
               .bounce_rows = rows_of(rise_of(TRAMPOLINE_SPEED, gravity))};
    float last_seconds = MAX_FALL_SPEED / (FALL_GRAVITY * gravity);
    arc.count = 1 + (int)((last_seconds - arc.first_seconds) / BEAT_SECONDS + 0.5f);
    arc.crest = (int)(-arc.first_seconds / BEAT_SECONDS);
    for (int beat = 0; beat < arc.count; beat++) {
        float seconds = arc.first_seconds + (float)beat * BEAT_SECONDS;
        arc.depth[beat] = (int16_t)(arc.jump_rows - rows_of(jump - drop_at(seconds, gravity)));
    }
    arc.depth[arc.count] =
        (int16_t)(arc.depth[arc.count - 1] + (int)(MAX_FALL_SPEED * BEAT_SECONDS));
    return arc;
}

int arc_beat_of(const Arc *arc, float vy)
{
    float seconds = vy / ((vy < 0 ? RISE_GRAVITY : FALL_GRAVITY) * arc->gravity);
    return clamp_int((int)((seconds - arc->first_seconds) / BEAT_SECONDS + 0.5f), 0,
                     arc->count - 1);
}

int arc_beat_after_launch(const Arc *arc, int rows)
{
    int beat = 0;
    while (beat < arc->crest && arc->depth[beat] >= rows)
        beat++;
    return beat;
}
