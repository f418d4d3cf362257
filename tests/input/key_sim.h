// A simulated player at a simulated keyboard, over a simulated link, playing the real rules.
// Time is a number, so nothing sleeps.
#ifndef TESTS_INPUT_KEY_SIM_H
#define TESTS_INPUT_KEY_SIM_H

#include "core/body.h"
#include "core/run.h"
#include "input/keyboard.h"
#include "support/test.h"

#define OPEN_FLOOR                                                                                 \
    "..........P................................................................@\n"               \
    "############################################################################\n"

typedef struct {
    const char *name;
    int grid_ms;   // keys leave only at multiples of this
    int jitter_ms; // and are then up to this much late
} SimLink;

typedef struct {
    const char *name;
    KeyTiming timing;
    SimLink link;
    bool is_exact;
    bool learned; // the timing is known from an earlier game
    int seed;     // of the jitter, and of where the keys fall between ticks
} SimSetup;

typedef struct {
    SimSetup setup;
    char name[80]; // of the setup
    Journal journal;
    World world;
    Controls controls;
    Keyboard keyboard;
    int64_t now_ms;
    int64_t stalled_until_ms; // the link delivers nothing before this
    KeyStroke queue[64];      // with the times at which they arrive
    int sent, delivered;

    RunWatcher *watch; // if not NULL, sees the world after each step
    void *watch_context;

    // Since sim_mark.
    Body marked;
    int jumps;
    double highest_y;
    int longest_pause_ms; // between steps of a column, which is half a tile
    int64_t last_step_ms;
    float least_speed;
} KeySim;

// Plays the script on each usual keyboard, learned and not, over each of the links.
// A failure names the setup.
typedef void SimScript(KeySim *sim);
enum {
    EXACT_KEYS = 0, // once, on a terminal that reports releases
    LINK_DIRECT = 1 << 0,
    LINK_GRID = 1 << 1,
    LINK_JITTER = 1 << 2,
    LINK_GRID_AND_JITTER = 1 << 3,
    LINK_BURSTS = 1 << 4,
    STEADY_LINKS = LINK_DIRECT | LINK_GRID | LINK_JITTER | LINK_GRID_AND_JITTER,
    ALL_LINKS = STEADY_LINKS | LINK_BURSTS,
};
void sim_play(const char *level_text, unsigned link_bits, SimScript *script);

// SIM_TEST(what_it_shows, level, links) { ... } is a test whose body is a script.
#define SIM_TEST(name, level, links)                                                               \
    static void name##_script(KeySim *sim);                                                        \
    TEST(name)                                                                                     \
    {                                                                                              \
        sim_play(level, links, name##_script);                                                     \
    }                                                                                              \
    static void name##_script(KeySim *sim)

#define sim_expect(sim, value, least, most)                                                        \
    sim_expect_at(sim, value, least, most, #value, __FILE__, __LINE__)
#define sim_expect_true(sim, condition) sim_expect(sim, condition, 1, 1)
void sim_expect_at(const KeySim *sim, double value, double least, double most, const char *what,
                   const char *file, int line);

// Plays a finger log (support/finger_log.h).
void sim_type(KeySim *sim, const char *log);

void sim_press(KeySim *sim, Action action);
void sim_release(KeySim *sim, Action action);
void sim_tap(KeySim *sim, Action action);
void sim_wait(KeySim *sim, int ms);
void sim_tick(KeySim *sim);

// Lets time pass until the condition holds; fails after ten seconds.
#define sim_wait_until(sim, condition)                                                             \
    for (int64_t since_ms = (sim)->now_ms; !(condition); sim_wait(sim, 1))                         \
    sim_expect(sim, (sim)->now_ms - since_ms, 0, 10000)

// Presses the key and holds it until the repeats are steady.
void sim_run(KeySim *sim, Action action);

// Taps the key and waits for the jump to begin.
void sim_jump(KeySim *sim, Action action);

void sim_land(KeySim *sim);
void sim_mark(KeySim *sim);

double sim_x(const KeySim *sim);
double sim_moved(const KeySim *sim);  // rightwards, since the mark
double sim_fallen(const KeySim *sim); // since the mark

#endif
