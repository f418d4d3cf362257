// Jumping and braking on terminals that never say that a key was let go.
#include "input/key_sim.h"

static double height_reached(const KeySim *sim)
{
    return sim->marked.y - sim->highest_y;
}

static void expect_full_jump(KeySim *sim)
{
    sim_mark(sim);
    sim_land(sim);
    sim_expect(sim, sim_moved(sim), 8, 8.6);
    sim_expect(sim, height_reached(sim), 4.1, 4.6);
}

SIM_TEST(running_jumps_are_full_and_chain, OPEN_FLOOR, ALL_LINKS)
{
    sim_run(sim, ACTION_RIGHT);
    for (int i = 0; i < 3; i++) {
        sim_jump(sim, ACTION_JUMP);
        expect_full_jump(sim);
        sim_mark(sim);
        sim_wait(sim, 200 * i);
        sim_expect(sim, sim->least_speed, RUN_SPEED, RUN_SPEED);
        sim_expect_true(sim, controls_runs_on(&sim->controls));
    }
}

SIM_TEST(a_jump_before_the_first_repeat_is_full_and_the_run_goes_on, OPEN_FLOOR, ALL_LINKS)
{
    sim_press(sim, ACTION_RIGHT);
    sim_wait(sim, 200);
    sim_jump(sim, ACTION_JUMP);
    expect_full_jump(sim);
    sim_mark(sim);
    sim_wait(sim, 500);
    sim_expect(sim, sim_moved(sim), 4.8, 5.01);
}

SIM_TEST(jump_and_then_direction_goes_that_way, OPEN_FLOOR, STEADY_LINKS)
{
    sim_jump(sim, ACTION_JUMP);
    sim_tap(sim, ACTION_RIGHT);
    sim_land(sim);
    sim_expect(sim, sim_moved(sim), 7.4, 8.4);
}

SIM_TEST(a_direction_held_from_the_air_never_stands_still, OPEN_FLOOR, STEADY_LINKS)
{
    sim_jump(sim, ACTION_JUMP);
    sim_wait(sim, 700);
    sim_press(sim, ACTION_RIGHT);
    sim_mark(sim);
    sim_wait(sim, 1500);
    sim_expect(sim, sim->longest_pause_ms, 0, 270);
    sim_expect(sim, sim->world.player.body.vx, 7, RUN_SPEED);
}

SIM_TEST(pressing_the_direction_again_never_shortens_a_jump, OPEN_FLOOR, STEADY_LINKS)
{
    sim_run(sim, ACTION_RIGHT);
    for (int held_ms = 0; held_ms <= 700; held_ms += 350) {
        sim_jump(sim, ACTION_JUMP);
        sim_mark(sim);
        sim_press(sim, ACTION_RIGHT);
        sim_wait(sim, held_ms);
        sim_release(sim, ACTION_RIGHT);
        sim_land(sim);
        sim_expect(sim, sim_moved(sim), 8, 8.6);
    }
}

SIM_TEST(a_short_hop_clears_two_blocks_and_no_more, OPEN_FLOOR, STEADY_LINKS)
{
    sim_jump(sim, ACTION_SHORT_HOP);
    sim_land(sim);
    sim_expect(sim, height_reached(sim), 2, 2.25);
}

SIM_TEST(a_held_jump_key_jumps_once, OPEN_FLOOR, ALL_LINKS)
{
    for (Action action = ACTION_JUMP; action <= ACTION_SHORT_HOP; action++) {
        sim_mark(sim);
        sim_press(sim, action);
        sim_wait(sim, 1500);
        sim->stalled_until_ms = sim->now_ms + 400;
        sim_wait(sim, 600);
        sim_release(sim, action);
        sim_expect(sim, sim->jumps, 1, 1);
    }
}

SIM_TEST(presses_in_time_with_the_repeat_delay_all_jump,
         "#######\n"
         ".......\n"
         ".P....@\n"
         "#######\n",
         STEADY_LINKS)
{
    for (int i = 0; i < 4; i++) {
        sim_tap(sim, ACTION_JUMP);
        sim_wait(sim, max_int(sim->setup.timing.delay_ms, 400));
    }
    sim_expect(sim, sim->jumps, 4, 4);
}

SIM_TEST(a_second_press_in_the_rise_does_not_cut_the_jump, OPEN_FLOOR, LINK_DIRECT)
{
    sim_jump(sim, ACTION_JUMP);
    sim_wait(sim, 150);
    sim_tap(sim, ACTION_JUMP);
    sim_land(sim);
    sim_expect(sim, height_reached(sim), 4.4, 4.6);
}

SIM_TEST(a_jump_pressed_just_before_landing_is_full_and_goes_on, OPEN_FLOOR, LINK_DIRECT)
{
    sim_tap(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_wait(sim, 770);
    sim_jump(sim, ACTION_JUMP);
    expect_full_jump(sim);
}

SIM_TEST(down_ends_a_guessed_run, OPEN_FLOOR, STEADY_LINKS)
{
    for (int i = 0; i < 2; i++) {
        sim_run(sim, ACTION_RIGHT);
        sim_jump(sim, ACTION_JUMP);
        sim_wait(sim, i ? 900 : 200);
        sim_tap(sim, ACTION_DOWN);
        sim_wait_until(sim, sim->delivered == sim->sent);
        sim_mark(sim);
        sim_wait(sim, 800);
        sim_expect(sim, sim_moved(sim), 0, 0.26);
        sim_expect_true(sim, !controls_runs_on(&sim->controls));
        sim->world.player.body.x = 1;
    }
}

SIM_TEST(a_second_opposite_press_on_the_way_down_turns_fully, OPEN_FLOOR, STEADY_LINKS)
{
    sim_tap(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_type(sim, "460 Left 150 Left 160");
    sim_expect(sim, sim->world.player.body.vx, -RUN_SPEED, -RUN_SPEED);
}

#define PERCH(tile)                                                                                \
    "..........@\n"                                                                                \
    "...........\n"                                                                                \
    ".P....+.+..\n"                                                                                \
    "##....+" tile "+..\n"

// However long it is held, and so whichever repeat is the last.
static void brake_over_the_perch(KeySim *sim)
{
    sim_tap(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_wait_until(sim, sim_x(sim) > 6.6);
    sim_press(sim, ACTION_DOWN);
    const int beyond_delay_ms[] = {-200, 10, 100, 900};
    sim_wait(sim, sim->setup.timing.delay_ms + beyond_delay_ms[sim->setup.seed % 4]);
    sim_release(sim, ACTION_DOWN);
    sim_wait(sim, 1000);
    sim_expect(sim, sim_fallen(sim), -0.01, 0.01);
    sim_expect(sim, sim_x(sim), 6.2, 8);

    sim_type(sim, "Down 1600");
    sim_expect(sim, sim_fallen(sim), -0.01, 0.01);
    sim_press(sim, ACTION_DOWN);
    sim_wait_until(sim, sim_fallen(sim) > 1);
}

TEST(braking_hits_a_one_tile_platform_and_only_down_held_afresh_drops_to_a_death)
{
    sim_play(PERCH("="), STEADY_LINKS, brake_over_the_perch);
    sim_play(PERCH("-"), STEADY_LINKS, brake_over_the_perch);
}

SIM_TEST(braking_on_a_jump_through_never_drops,
         "P......................................@\n"
         "========================================\n",
         ALL_LINKS)
{
    sim_run(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_land(sim);
    sim_mark(sim);
    sim_press(sim, ACTION_DOWN);
    sim_wait(sim, 1000);
    sim->stalled_until_ms = sim->now_ms + 400;
    sim_wait(sim, 800);
    sim_expect(sim, sim_fallen(sim), -0.01, 0.01);
}

SIM_TEST(a_brake_just_too_late_for_the_landing_does_not_drop,
         "P...........@\n"
         "=============\n",
         STEADY_LINKS)
{
    sim_tap(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_land(sim);
    sim_wait(sim, 150);
    sim_tap(sim, ACTION_DOWN);
    sim_wait(sim, 300);
    sim_expect(sim, sim_fallen(sim), -0.01, 0.01);
}

SIM_TEST(jump_pressed_before_a_stomp_gives_the_full_bounce,
         "..P..@\n"
         "......\n"
         "......\n"
         "......\n"
         "......\n"
         ".#w#..\n"
         "######\n",
         LINK_DIRECT)
{
    bool presses = sim->setup.seed % 4 < 2;
    sim_wait_until(sim, sim->world.player.body.y > 2);
    if (presses)
        sim_tap(sim, ACTION_JUMP);
    sim_wait_until(sim, sim->world.events & EVENT_STOMP);
    sim_mark(sim);
    sim_wait(sim, 500);
    sim_expect(sim, height_reached(sim), presses ? 4.4 : 2.1, presses ? 4.6 : 2.3);
}

SIM_TEST(a_jump_carries_on_over_a_trampoline,
         "P.......................@\n"
         "#####ssssss##############\n",
         STEADY_LINKS)
{
    sim_tap(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_wait_until(sim, sim->world.events & EVENT_BOUNCE);
    sim_mark(sim);
    sim_land(sim);
    sim_expect(sim, sim->least_speed, RUN_SPEED, RUN_SPEED);
}

SIM_TEST(down_drops_through_at_once_where_that_is_safe,
         "P........@\n"
         "==========\n"
         "..........\n"
         "##########\n",
         STEADY_LINKS)
{
    sim_type(sim, "Right 200 Down 400 Down 700");
    sim_expect(sim, sim_fallen(sim), 1.99, 2.01);
}

SIM_TEST(a_jump_pressed_during_a_step_back_keeps_it_small_and_then_goes_that_way, OPEN_FLOOR,
         LINK_DIRECT)
{
    sim_type(sim, "+Right Space 550 -Right +Left 210");
    sim_mark(sim);
    sim_jump(sim, ACTION_JUMP);
    sim_expect(sim, sim_moved(sim), -0.4, 0);
    sim_land(sim);
    sim_expect(sim, sim_moved(sim), -8.8, -8);
}
