// Jumping and braking on terminals that never say that a key was let go.
#include "input/rig.h"

static double height_reached(const Rig *rig)
{
    return rig->marked.y - rig->highest_y;
}

static void expect_full_jump(Rig *rig)
{
    rig_mark(rig);
    rig_land(rig);
    rig_expect(rig, rig_moved(rig), 8, 8.6);
    rig_expect(rig, height_reached(rig), 4.1, 4.6);
}

SCENE(running_jumps_are_full_and_chain, OPEN_FLOOR, ALL_LINKS)
{
    rig_run(rig, ACTION_RIGHT);
    for (int i = 0; i < 3; i++) {
        rig_jump(rig, ACTION_JUMP);
        expect_full_jump(rig);
        rig_mark(rig);
        rig_wait(rig, 200 * i);
        rig_expect(rig, rig->least_speed, RUN_SPEED, RUN_SPEED);
        rig_expect_true(rig, controls_run_is_guessed(&rig->controls));
    }
}

SCENE(a_jump_before_the_first_repeat_is_full_and_ends_on_landing, OPEN_FLOOR, ALL_LINKS)
{
    rig_press(rig, ACTION_RIGHT);
    rig_wait(rig, 200);
    rig_jump(rig, ACTION_JUMP);
    expect_full_jump(rig);
    rig_mark(rig);
    rig_wait(rig, 500);
    rig_expect(rig, rig_moved(rig), 0, 0.26);
}

SCENE(jump_and_then_direction_goes_that_way, OPEN_FLOOR, STEADY_LINKS)
{
    rig_jump(rig, ACTION_JUMP);
    rig_tap(rig, ACTION_RIGHT);
    rig_land(rig);
    rig_expect(rig, rig_moved(rig), 7.4, 8.4);
}

SCENE(a_direction_held_from_the_air_never_stands_still, OPEN_FLOOR, STEADY_LINKS)
{
    rig_jump(rig, ACTION_JUMP);
    rig_wait(rig, 700);
    rig_press(rig, ACTION_RIGHT);
    rig_mark(rig);
    rig_wait(rig, 1500);
    rig_expect(rig, rig->longest_pause_ms, 0, 270);
    rig_expect(rig, rig->world.player.body.vx, 7, RUN_SPEED);
}

SCENE(pressing_the_direction_again_never_shortens_a_jump, OPEN_FLOOR, STEADY_LINKS)
{
    rig_run(rig, ACTION_RIGHT);
    for (int held_ms = 0; held_ms <= 700; held_ms += 350) {
        rig_jump(rig, ACTION_JUMP);
        rig_mark(rig);
        rig_press(rig, ACTION_RIGHT);
        rig_wait(rig, held_ms);
        rig_release(rig, ACTION_RIGHT);
        rig_land(rig);
        rig_expect(rig, rig_moved(rig), 8, 8.6);
    }
}

SCENE(a_short_hop_clears_two_blocks_and_no_more, OPEN_FLOOR, STEADY_LINKS)
{
    rig_jump(rig, ACTION_SHORT_HOP);
    rig_land(rig);
    rig_expect(rig, height_reached(rig), 2, 2.25);
}

SCENE(a_held_jump_key_jumps_once, OPEN_FLOOR, ALL_LINKS)
{
    for (Action action = ACTION_JUMP; action <= ACTION_SHORT_HOP; action++) {
        rig_mark(rig);
        rig_press(rig, action);
        rig_wait(rig, 1500);
        rig->stalled_until_ms = rig->now_ms + 400;
        rig_wait(rig, 600);
        rig_release(rig, action);
        rig_expect(rig, rig->jumps, 1, 1);
    }
}

SCENE(presses_in_time_with_the_repeat_delay_all_jump,
      "#######\n"
      ".......\n"
      ".P....@\n"
      "#######\n",
      STEADY_LINKS)
{
    for (int i = 0; i < 4; i++) {
        rig_tap(rig, ACTION_JUMP);
        rig_wait(rig, max_int(rig->setup.timing.delay_ms, 400));
    }
    rig_expect(rig, rig->jumps, 4, 4);
}

SCENE(a_second_press_in_the_rise_does_not_cut_the_jump, OPEN_FLOOR, LINK_DIRECT)
{
    rig_jump(rig, ACTION_JUMP);
    rig_wait(rig, 150);
    rig_tap(rig, ACTION_JUMP);
    rig_land(rig);
    rig_expect(rig, height_reached(rig), 4.4, 4.6);
}

SCENE(a_jump_pressed_just_before_landing_is_full_and_goes_on, OPEN_FLOOR, LINK_DIRECT)
{
    rig_tap(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_wait(rig, 770);
    rig_jump(rig, ACTION_JUMP);
    expect_full_jump(rig);
}

SCENE(down_or_the_opposite_key_ends_a_guessed_run, OPEN_FLOOR, STEADY_LINKS)
{
    for (int i = 0; i < 4; i++) {
        rig_run(rig, ACTION_RIGHT);
        rig_jump(rig, ACTION_JUMP);
        rig_wait(rig, i < 2 ? 200 : 900);
        rig_tap(rig, i % 2 ? ACTION_DOWN : ACTION_LEFT);
        rig_wait_until(rig, rig->delivered == rig->sent);
        rig_mark(rig);
        rig_wait(rig, 800);
        rig_expect(rig, rig_moved(rig), 0, 0.26);
        rig_expect_true(rig, !controls_run_is_guessed(&rig->controls));
        rig->world.player.body.x = 1;
    }
}

SCENE(a_second_opposite_press_reverses_in_the_air, OPEN_FLOOR, STEADY_LINKS)
{
    rig_tap(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_tap(rig, ACTION_LEFT);
    rig_wait(rig, 100 + 50 * (rig->setup.seed % 4));
    rig_tap(rig, ACTION_LEFT);
    rig_wait(rig, 400);
    rig_expect(rig, rig->world.player.body.vx, -RUN_SPEED, -RUN_SPEED);
}

#define PERCH(tile)                                                                                \
    "..........@\n"                                                                                \
    "...........\n"                                                                                \
    ".P....+.+..\n"                                                                                \
    "##....+" tile "+..\n"

// However long it is held, and so whichever repeat is the last.
static void brake_over_the_perch(Rig *rig)
{
    rig_tap(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_wait_until(rig, rig_x(rig) > 6.6);
    rig_press(rig, ACTION_DOWN);
    const int beyond_delay_ms[] = {-200, 10, 100, 900};
    rig_wait(rig, rig->setup.timing.delay_ms + beyond_delay_ms[rig->setup.seed % 4]);
    rig_release(rig, ACTION_DOWN);
    rig_wait(rig, 1000);
    rig_expect(rig, rig_fallen(rig), -0.01, 0.01);
    rig_expect(rig, rig_x(rig), 6.2, 8);

    rig_tap(rig, ACTION_DOWN);
    rig_wait_until(rig, rig_fallen(rig) > 1);
}

TEST(braking_hits_a_one_tile_platform_and_only_a_fresh_down_drops_through)
{
    rig_play(PERCH("="), STEADY_LINKS, brake_over_the_perch);
    rig_play(PERCH("-"), STEADY_LINKS, brake_over_the_perch);
}

SCENE(braking_on_a_jump_through_never_drops,
      "P......................................@\n"
      "========================================\n",
      ALL_LINKS)
{
    rig_run(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_land(rig);
    rig_mark(rig);
    rig_press(rig, ACTION_DOWN);
    rig_wait(rig, 1000);
    rig->stalled_until_ms = rig->now_ms + 400;
    rig_wait(rig, 800);
    rig_expect(rig, rig_fallen(rig), -0.01, 0.01);
}

SCENE(a_brake_just_too_late_for_the_landing_does_not_drop,
      "P...........@\n"
      "=============\n",
      STEADY_LINKS)
{
    rig_tap(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_land(rig);
    rig_wait(rig, 150);
    rig_tap(rig, ACTION_DOWN);
    rig_wait(rig, 300);
    rig_expect(rig, rig_fallen(rig), -0.01, 0.01);
}

SCENE(jump_pressed_before_a_stomp_gives_the_full_bounce,
      "..P..@\n"
      "......\n"
      "......\n"
      "......\n"
      "......\n"
      ".#w#..\n"
      "######\n",
      LINK_DIRECT)
{
    bool presses = rig->setup.seed % 4 < 2;
    rig_wait_until(rig, rig->world.player.body.y > 2);
    if (presses)
        rig_tap(rig, ACTION_JUMP);
    rig_wait_until(rig, rig->world.events & EVENT_STOMP);
    rig_mark(rig);
    rig_wait(rig, 500);
    rig_expect(rig, height_reached(rig), presses ? 4.4 : 2.1, presses ? 4.6 : 2.3);
}

SCENE(a_jump_carries_on_over_a_trampoline,
      "P.......................@\n"
      "#####ssssss##############\n",
      STEADY_LINKS)
{
    rig_tap(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_wait_until(rig, rig->world.events & EVENT_BOUNCE);
    rig_mark(rig);
    rig_land(rig);
    rig_expect(rig, rig->least_speed, RUN_SPEED, RUN_SPEED);
}
