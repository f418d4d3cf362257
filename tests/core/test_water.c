// Swimming.
#include "support/test.h"
#include "support/trial.h"

static const char pool[] = "P.....#..\n"
                           "#.....#..\n"
                           "#aaaaa###\n"
                           "#aaaaa###\n"
                           "#aoooa###\n"
                           "#aoooa###\n"
                           "#aoooa###\n"
                           "#aaaaa###\n"
                           "#aaaaa###\n"
                           "#########\n";

static World *dive_in(void)
{
    World *world = trial_start(pool);
    trial_hold_until(world, BUTTON_RIGHT, EVENT_SPLASH);
    trial_hold(world, 0, 20);
    return world;
}

TEST(she_sinks_slowly_past_coins_too_and_down_dives)
{
    World *world = dive_in();
    for (int tick = 0; tick < 120; tick++) {
        world_step(world, 0);
        assert_int_equal(world->player.stance, STANCE_SWIMMING);
        assert_near(world->player.body.vy, SINK_SPEED, 1e-6);
    }
    assert_true(world->progress.coins > 0);
    trial_hold(world, BUTTON_DOWN, 3);
    assert_near(world->player.body.vy, DIVE_SPEED, 1e-6);
}

TEST(a_tap_is_a_whole_stroke_of_two_tiles)
{
    World *world = dive_in();
    trial_hold_until(world, BUTTON_DOWN, EVENT_LAND);
    assert_true(trial_hold(world, BUTTON_JUMP, 1) & EVENT_STROKE);
    assert_between(trial_rise(world, 0, 60), 1.7, 2.1);
}

TEST(strokes_at_any_pace_end_in_a_leap_onto_a_bank_of_two)
{
    for (int pace = 10; pace < 45; pace++) {
        World *world = dive_in();
        trial_hold_until(world, BUTTON_DOWN, EVENT_LAND);
        for (int tick = 0; tick < 900 && trial_box(world).left < 6; tick++)
            world_step(world, BUTTON_RIGHT | (tick % pace == 0 ? BUTTON_JUMP : 0));
        assert_true(trial_box(world).left >= 6);
    }
}
