#include "term/motion.h"

#include <stdlib.h>

enum {
    MAX_CELLS = 8, // across and down together; more than a dropped frame or two can scroll
    LEAST_CHANGES = 8,
    SAMPLES = 64,
    SAMPLE_STEP = 89, // a prime above that, which visits them all and in no order
    CHANCE_MISSES = 3,
    LEAST_CELLS_SAVED = 30, // to pay for the scroll itself
    CHANCE_MATCHES = 2,     // a row that gains no more does not widen the band
};

typedef struct {
    int x, y;
} Sample;

static bool came_by(Frames frames, int x, int y, Motion motion)
{
    int from_x = x - motion.right, from_y = y - motion.down;
    return from_x >= 0 && from_x < frames.width && from_y >= 0 && from_y < frames.height &&
           frames.shown[from_y * frames.width + from_x] == frames.wanted[y * frames.width + x];
}

// Stops at `limit`, or as soon as it is clearly on its way there.
static int count_misses(Frames frames, const Sample *samples, int count, Motion motion, int limit)
{
    int misses = 0;
    for (int i = 0; i < count && misses < limit; i++) {
        const Sample *sample = &samples[i * SAMPLE_STEP % count];
        misses += !came_by(frames, sample->x, sample->y, motion);
        if ((misses - CHANCE_MISSES) * count > i * limit)
            return limit;
    }
    return misses;
}

// Takes changed cells from all over the screen, and returns how many. Whenever the list is full,
// every other one is dropped, and they are taken half as often.
static int take_samples(Frames frames, Sample samples[SAMPLES])
{
    int taken = 0, stride = 1, wait = 1;
    for (int y = 0; y < frames.height; y++) {
        const PackedCell *shown = frames.shown + y * frames.width;
        const PackedCell *wanted = frames.wanted + y * frames.width;
        int end = frames_row_differs(frames, y) ? frames.width : 0;
        for (int x = 0; x < end; x++) {
            if (shown[x] == wanted[x] || --wait > 0)
                continue;
            if (taken == SAMPLES) {
                for (taken = 0; taken < SAMPLES / 2; taken++)
                    samples[taken] = samples[2 * taken];
                stride *= 2;
            }
            samples[taken++] = (Sample){x, y};
            wait = stride;
        }
    }
    return taken;
}

Motion motion_find(Frames frames)
{
    Motion best = {0};
    Sample samples[SAMPLES];
    int taken = take_samples(frames, samples), least = taken * 3 / 4;
    if (taken < LEAST_CHANGES)
        return best;
    // Nearest first. A texture repeats, so a farther motion must do clearly better.
    for (int reach = 1; reach <= MAX_CELLS; reach++, least--) {
        for (int down = -reach; down <= reach; down++) {
            int across = reach - abs(down);
            for (int right = -across; right <= across; right += max_int(2 * across, 1)) {
                Motion motion = {right, down};
                int misses = count_misses(frames, samples, taken, motion, least);
                if (misses < least) {
                    least = misses;
                    best = motion;
                }
            }
        }
    }
    return best;
}

static int count_matches(Frames frames, int y, Motion motion)
{
    int matches = 0;
    for (int x = 0; x < frames.width; x++)
        matches += came_by(frames, x, y, motion);
    return matches;
}

// The run of rows that gains most by moving.
Band motion_band(Frames frames, Motion motion)
{
    Band best = {0};
    int most = LEAST_CELLS_SAVED, saved = 0, top = 0;
    for (int y = max_int(motion.down, 0); y < frames.height + min_int(motion.down, 0); y++) {
        if (saved <= CHANCE_MATCHES) {
            saved = 0;
            top = y;
        }
        saved += count_matches(frames, y, motion) - count_matches(frames, y, (Motion){0});
        if (saved > most + CHANCE_MATCHES) {
            most = saved;
            best = (Band){top - max_int(motion.down, 0), y + 1 - min_int(motion.down, 0)};
        }
    }
    return best;
}
