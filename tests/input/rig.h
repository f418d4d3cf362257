// A simulated player at a simulated keyboard, over a simulated link, playing the real rules.
// Time is a number, so nothing sleeps.
#ifndef TESTS_INPUT_RIG_H
#define TESTS_INPUT_RIG_H

#include "input/keyboard.h"
#include "support/test.h"

#define OPEN_FLOOR                                                                                 \
    "..........P................................................................@\n"               \
    "############################################################################\n"

typedef struct {
    const char *name;
    int grid_ms;   // keys leave only at multiples of this
    int jitter_ms; // and are then up to this much late
} Link;

typedef struct {
    const char *name;
    KeyTiming timing;
    Link link;
    bool learned; // the timing is known from an earlier game
    int seed;     // of the jitter, and of where the keys fall between ticks
} Setup;

typedef struct {
    Setup setup;
    Journal journal;
    World world;
    Controls controls;
    Keyboard keyboard;
    int64_t now_ms;
    int64_t stalled_until_ms; // the link delivers nothing before this
    struct {
        Action action;
        int64_t arrives_ms;
    } queue[64];
    int sent, delivered;

    // Since rig_mark.
    Body marked;
    int jumps;
    double highest_y;
    int longest_pause_ms; // between steps of a column, which is half a tile
    int64_t last_step_ms;
    float least_speed;
} Rig;

// Plays the scene on each usual keyboard, learned and not, over each of the links.
// A failure names the setup.
typedef void Scene(Rig *rig);
enum {
    PLAY_ONCE = 0, // for a scene that does not use the keyboard
    LINK_DIRECT = 1 << 0,
    LINK_GRID = 1 << 1,
    LINK_JITTER = 1 << 2,
    LINK_GRID_AND_JITTER = 1 << 3,
    LINK_BURSTS = 1 << 4,
    STEADY_LINKS = LINK_DIRECT | LINK_GRID | LINK_JITTER | LINK_GRID_AND_JITTER,
    ALL_LINKS = STEADY_LINKS | LINK_BURSTS,
};
void rig_play(const char *level_text, unsigned link_bits, Scene *scene);

// SCENE(what_it_shows, level, links) { ... } is a test whose body is a scene.
#define SCENE(name, level, links)                                                                  \
    static void name##_scene(Rig *rig);                                                            \
    TEST(name)                                                                                     \
    {                                                                                              \
        rig_play(level, links, name##_scene);                                                      \
    }                                                                                              \
    static void name##_scene(Rig *rig)

#define rig_expect(rig, value, least, most)                                                        \
    rig_expect_at(rig, value, least, most, #value, __FILE__, __LINE__)
#define rig_expect_true(rig, condition) rig_expect(rig, condition, 1, 1)
void rig_expect_at(const Rig *rig, double value, double least, double most, const char *what,
                   const char *file, int line);

void rig_press(Rig *rig, Action action);
void rig_release(Rig *rig, Action action);
void rig_tap(Rig *rig, Action action);
void rig_wait(Rig *rig, int ms);
void rig_tick(Rig *rig);

// Lets time pass until the condition holds; fails after ten seconds.
#define rig_wait_until(rig, condition)                                                             \
    for (int64_t since_ms = (rig)->now_ms; !(condition); rig_wait(rig, 1))                         \
    rig_expect(rig, (rig)->now_ms - since_ms, 0, 10000)

// Presses the key and holds it until the repeats are steady.
void rig_run(Rig *rig, Action action);

// Taps the key and waits for the jump to begin.
void rig_jump(Rig *rig, Action action);

void rig_land(Rig *rig);
void rig_mark(Rig *rig);

double rig_x(const Rig *rig);
double rig_moved(const Rig *rig);  // rightwards, since the mark
double rig_fallen(const Rig *rig); // since the mark

#endif
