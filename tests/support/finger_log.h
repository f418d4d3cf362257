// What a hand does in a platformer, and what should come of it: played on simulated keyboards by
// `make check`, and in real terminals by `make check-terminals`.
//
// In a log, +Right goes down, -Right comes up, a bare name is a tap, and a number waits so many ms.
#ifndef SUPPORT_FINGER_LOG_H
#define SUPPORT_FINGER_LOG_H

#include "core/world.h"
#include "input/bindings.h"

typedef struct {
    Key key; // 0 for a wait
    Action action;
    bool goes_down, comes_up;
    int wait_ms;
} FingerMove;

// Takes the next word of the log; false at its end.
bool finger_log_next(const char **log, FingerMove *move);

// In tiles, rightwards or upwards, or a count.
typedef enum {
    MEASURE_NONE,
    MEASURE_MOVED,     // from the start to the end
    MEASURE_RISEN,     // likewise
    MEASURE_CAME_BACK, // from the furthest right to the end
    MEASURE_FIRST_LEAP,
    MEASURE_LAST_LEAP, // from take-off to landing
    MEASURE_JUMPS,
    MEASURE_STOMPS,
    MEASURE_DEATHS, // expected to be 0 in every log
    MEASURE_COUNT
} Measure;

typedef struct {
    Measure measure;
    double least, most;
} Expected;

typedef struct {
    const char *name, *level, *keys;
    Expected expected[3];
    bool is_timed_only; // otherwise exact keys must give the same
} FingerLog;

extern const FingerLog finger_logs[];
extern const int finger_log_count;

// A zeroed Measures is ready for a run from its start.
typedef struct {
    double values[MEASURE_COUNT];
    double furthest, take_off;
    bool is_leaping;
} Measures;

// A RunWatcher, whose context is a Measures.
void finger_log_measure(const World *world, void *measures);

// What is not as expected, until the next call; NULL if all is.
const char *finger_log_fault(const FingerLog *log, const Measures *measures);

#endif
