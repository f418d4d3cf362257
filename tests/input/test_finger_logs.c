// What a hand does gives the same on timed keys as on exact ones.
#include "input/key_sim.h"
#include "support/finger_log.h"

static const FingerLog *playing;

static void play(KeySim *sim)
{
    Measures measures = {0};
    sim->watch = finger_log_measure;
    sim->watch_context = &measures;
    sim_type(sim, playing->keys);
    const char *fault = finger_log_fault(playing, &measures);
    if (fault)
        fail_msg("%s (%s)", fault, sim->name);
}

TEST(every_log_does_what_the_hand_meant_on_timed_keys)
{
    for (playing = finger_logs; playing < finger_logs + finger_log_count; playing++)
        sim_play(playing->level, LINK_DIRECT | LINK_GRID, play);
}

TEST(every_log_does_the_same_on_exact_keys)
{
    for (playing = finger_logs; playing < finger_logs + finger_log_count; playing++)
        if (!playing->is_timed_only)
            sim_play(playing->level, EXACT_KEYS, play);
}
