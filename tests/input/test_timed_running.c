// Taps, holds and releases on terminals that never say that a key was let go.
#include "input/rig.h"

// Holds until a repeat has just been sent: the worst moment to let go.
static void release_after_a_repeat(Rig *rig, Action action)
{
    int sent = rig->sent;
    rig_wait_until(rig, rig->sent > sent);
    rig_release(rig, action);
}

static double tap_distance(Rig *rig)
{
    rig_mark(rig);
    rig_tap(rig, ACTION_RIGHT);
    rig_wait(rig, 1200);
    return rig_moved(rig);
}

SCENE(a_tap_moves_half_a_tile_to_two, OPEN_FLOOR, ALL_LINKS)
{
    rig_expect(rig, tap_distance(rig), 0.5, 2);
}

SCENE(a_tap_moves_less_once_the_delay_is_learned, OPEN_FLOOR, LINK_DIRECT | LINK_GRID)
{
    controls_set_timing(&rig->controls, (KeyTiming){0});
    double at_first = tap_distance(rig);
    rig_run(rig, ACTION_RIGHT);
    rig_release(rig, ACTION_RIGHT);
    rig_wait(rig, 400);
    KeyTiming learned = controls_timing(&rig->controls), real = rig->setup.timing;
    rig_expect(rig, learned.delay_ms - real.delay_ms, -20, 20);
    rig_expect(rig, learned.interval_ms - real.interval_ms, -5, 5);
    rig_expect(rig, tap_distance(rig), 0.5, at_first - 0.01);
}

SCENE(rhythmic_taps_teach_nothing_and_never_run, OPEN_FLOOR, LINK_DIRECT)
{
    KeyTiming before = controls_timing(&rig->controls);
    for (int gap_ms = 160; gap_ms < 700; gap_ms += 130) {
        for (int i = 0; i < 4; i++) {
            rig_mark(rig);
            rig_tap(rig, ACTION_RIGHT);
            rig_wait(rig, gap_ms);
            rig_expect(rig, rig_moved(rig), 0.4, 2);
        }
    }
    rig_expect(rig, controls_timing(&rig->controls).delay_ms, before.delay_ms, before.delay_ms);
}

SCENE(a_wrong_saved_timing_is_learned_again, OPEN_FLOOR, LINK_DIRECT)
{
    controls_set_timing(&rig->controls, (KeyTiming){.delay_ms = 180, .interval_ms = 15});
    for (int i = 0; i < 2; i++) {
        rig_run(rig, ACTION_RIGHT);
        rig_release(rig, ACTION_RIGHT);
        rig_wait(rig, 400);
    }
    KeyTiming learned = controls_timing(&rig->controls), real = rig->setup.timing;
    rig_expect(rig, learned.delay_ms - real.delay_ms, -1, 1);
    rig_expect(rig, learned.interval_ms - real.interval_ms, -15, 5);
}

TEST(a_timing_that_no_keyboard_has_is_not_taken)
{
    const KeyTiming wrong[] = {{-500, 30}, {500, 0}, {5, 30}, {INT32_MAX, INT32_MAX}, {500, 900}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        Controls controls = {0};
        controls_set_timing(&controls, wrong[i]);
        assert_int_equal(controls_timing(&controls).delay_ms, 0);
        assert_int_equal(controls_timing(&controls).interval_ms, 0);
    }
}

SCENE(a_hold_never_stands_still_and_then_runs_steadily, OPEN_FLOOR, ALL_LINKS)
{
    rig_press(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig_moved(rig) > 0);
    rig_mark(rig);
    rig_wait(rig, rig->setup.timing.delay_ms + 400);
    rig_expect(rig, rig->longest_pause_ms, 0, 270);

    rig_mark(rig);
    rig_wait(rig, 2000);
    const Link *link = &rig->setup.link;
    rig_expect(rig, rig_moved(rig), 19.7, 20.01);
    if (link->grid_ms - 1 + link->jitter_ms <= 30)
        rig_expect(rig, rig->least_speed, RUN_SPEED, RUN_SPEED);
}

SCENE(a_run_stops_soon_after_release, OPEN_FLOOR, LINK_DIRECT | LINK_GRID | LINK_JITTER)
{
    rig_run(rig, ACTION_RIGHT);
    release_after_a_repeat(rig, ACTION_RIGHT);
    rig_mark(rig);
    rig_wait(rig, 1000);
    rig_expect(rig, rig_moved(rig), 0, rig->setup.timing.interval_ms < 83 ? 1.2501 : 1.7501);
}

SCENE(a_backlog_of_repeats_is_not_replayed, OPEN_FLOOR, LINK_DIRECT)
{
    rig_run(rig, ACTION_RIGHT);
    KeyTiming learned = controls_timing(&rig->controls);
    rig->stalled_until_ms = rig->now_ms + 600;
    rig_wait(rig, 590);
    rig_release(rig, ACTION_RIGHT);
    rig_mark(rig);
    rig_wait(rig, 1500);
    rig_expect(rig, rig_moved(rig), 0, 1.2501);
    rig_expect(rig, controls_timing(&rig->controls).delay_ms, learned.delay_ms, learned.delay_ms);
}

SCENE(the_opposite_key_turns_a_real_run_at_once, OPEN_FLOOR, STEADY_LINKS)
{
    rig_run(rig, ACTION_RIGHT);
    rig_press(rig, ACTION_LEFT);
    rig_wait(rig, 200);
    rig_expect(rig, rig->world.player.body.vx, -RUN_SPEED, -1);
}

SCENE(a_hold_makes_headway_against_a_conveyor,
      "..P..............@\n"
      "<<<<<<<<<<<<<<<<<<\n",
      LINK_DIRECT)
{
    rig_press(rig, ACTION_RIGHT);
    rig_mark(rig);
    rig_wait(rig, rig->setup.timing.delay_ms);
    rig_expect(rig, rig_moved(rig), 0.1, 2);
}

SCENE(taps_and_down_line_up_with_a_gap_overhead,
      "......@...\n"
      "######.###\n"
      "..........\n"
      ".P........\n"
      "##########\n",
      STEADY_LINKS)
{
    int taps = 0;
    for (; rig_x(rig) < 5.95; taps++) {
        rig_tap(rig, ACTION_RIGHT);
        for (int ms = 0; ms < 900 && rig_x(rig) < 5.95; ms++)
            rig_wait(rig, 1);
    }
    rig_tap(rig, ACTION_DOWN);
    rig_wait(rig, 300);
    rig_tap(rig, ACTION_JUMP);
    rig_wait_until(rig, rig->world.won);
    rig_expect(rig, taps, 1, 7);
}

SCENE(a_bomb_key_does_not_end_the_run, OPEN_FLOOR, STEADY_LINKS)
{
    rig_run(rig, ACTION_RIGHT);
    rig_tap(rig, ACTION_BOMB);
    rig_mark(rig);
    rig_wait(rig, 1000);
    rig_expect(rig, rig_moved(rig), 9.8, 10.01);
    rig_expect_true(rig, controls_run_is_guessed(&rig->controls));

    controls_let_go(&rig->controls);
    rig_mark(rig);
    rig_wait(rig, 500);
    rig_expect(rig, rig_moved(rig), 0, 0.26);
}
