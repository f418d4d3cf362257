// Running and jumping on plain blocks.
#include "support/test.h"
#include "support/trial.h"

#include <stdio.h>

static const char plain[] = ".P..............................\n"
                            "################################\n";

static const char ledge[] = "P.......\n"
                            "##......\n"
                            "##......\n"
                            "##......\n"
                            "##......\n"
                            "########\n";

TEST(the_player_starts_at_rest_on_the_floor)
{
    World *world = trial_start(plain);
    assert_true(body_grounded(&world->player.body));
    assert_near(trial_box(world).left, 1.1, 1e-9);
    assert_near(trial_box(world).right, 1.9, 1e-9);
    assert_near(trial_box(world).top, 0.1, 1e-9);
    assert_near(trial_box(world).bottom, 1, 1e-9);
}

TEST(a_run_reaches_ten_tiles_a_second_in_under_a_tenth_and_ends_in_a_short_skid)
{
    World *world = trial_start(plain);
    const Body *body = &world->player.body;
    trial_hold(world, BUTTON_RIGHT, 1);
    assert_between(body->vx, 0.5, 5);
    trial_hold(world, BUTTON_RIGHT, 4);
    assert_near(body->vx, 10, 0);
    double x = body->x;
    trial_hold(world, BUTTON_RIGHT, 60);
    assert_near(body->x, x + 10, 1e-6);
    trial_hold(world, 0, 10);
    assert_between(body->x - x - 10, 0.1, 0.5);
    assert_near(body->vx, 0, 0);
}

TEST(walk_is_two_tiles_a_second_and_opposite_buttons_cancel)
{
    World *world = trial_start(plain);
    trial_hold(world, BUTTON_LEFT | BUTTON_RIGHT, 30);
    assert_near(world->player.body.x, 1.1, 1e-9);
    trial_hold(world, BUTTON_RIGHT | BUTTON_WALK, 60);
    assert_near(world->player.body.x, 3.1, 0.01);
    trial_hold(world, BUTTON_LEFT, 1);
    assert_int_equal(world->player.facing, -1);
}

TEST(a_full_jump_is_four_and_a_half_high_and_over_eight_long)
{
    assert_near(trial_rise(trial_start(plain), BUTTON_JUMP, 60), 4.5, 0.01);
    World *world = trial_start(plain);
    trial_hold(world, BUTTON_RIGHT, 10);
    double x = world->player.body.x;
    trial_hold_until(world, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LAND);
    assert_between(world->player.body.x - x, 8.2, 8.8);
}

static bool can_climb(int wall_height)
{
    char drawing[200], *end = drawing;
    for (int row = 1; row <= wall_height; row++)
        end += snprintf(end, 20, "%c.........###\n", row == wall_height ? 'P' : '.');
    snprintf(end, 20, "#############\n");
    bool climbed = false;
    for (int run_up = 0; run_up < 70; run_up++) {
        World *world = trial_start(drawing);
        trial_hold(world, BUTTON_RIGHT, run_up);
        for (int tick = 0; tick < 90; tick++)
            world_step(world, BUTTON_RIGHT | (tick % 30 < 29 ? BUTTON_JUMP : 0));
        climbed |= world->player.body.x > 10;
    }
    return climbed;
}

TEST(a_wall_of_four_can_be_climbed_and_one_of_five_never)
{
    assert_true(can_climb(4));
    assert_false(can_climb(5));
}

static double hop_height(int held_ticks)
{
    World *world = trial_start(plain);
    double rise = trial_rise(world, BUTTON_JUMP, held_ticks);
    return rise + trial_rise(world, 0, 60);
}

TEST(letting_go_cuts_the_jump)
{
    assert_between(hop_height(1), 1.05, 1.5);
    assert_between(hop_height(SHORT_HOP_TICKS), 2.05, 2.25);
    for (int ticks = 1; ticks < 27; ticks++)
        assert_true(hop_height(ticks) <= hop_height(ticks + 1) + 1e-4);
}

TEST(gravity_scales_the_jump)
{
    assert_near(trial_rise(trial_start("gravity: 0.1\nP\n#\n"), BUTTON_JUMP, 600), 45, 0.05);
    assert_near(trial_rise(trial_start("gravity: 0.5\nP\n#\n"), BUTTON_JUMP, 600), 9, 0.05);
    assert_near(trial_rise(trial_start("gravity: 4\nP\n#\n"), BUTTON_JUMP, 600), 1.125, 0.05);
}

TEST(the_player_steers_in_the_air)
{
    World *world = trial_start(plain);
    trial_hold(world, BUTTON_JUMP, 5);
    trial_hold(world, BUTTON_JUMP | BUTTON_RIGHT, 15);
    assert_near(world->player.body.vx, 10, 0);
    trial_hold(world, BUTTON_JUMP | BUTTON_LEFT, 10);
    assert_near(world->player.body.vx, -10, 0);
    assert_false(body_grounded(&world->player.body));
}

TEST(a_held_jump_jumps_once)
{
    World *world = trial_start(plain);
    trial_hold_until(world, BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(trial_hold(world, BUTTON_JUMP, 120), 0);
}

static bool jumps_after_falling(int ticks)
{
    World *world = trial_start(ledge);
    while (body_grounded(&world->player.body))
        world_step(world, BUTTON_RIGHT);
    trial_hold(world, BUTTON_RIGHT, ticks - 1);
    return trial_hold(world, BUTTON_JUMP, 1) & EVENT_JUMP;
}

TEST(coyote_time_is_a_tenth_of_a_second_and_then_there_is_no_jumping_in_mid_fall)
{
    for (int ticks = 1; ticks < 20; ticks++)
        assert_int_equal(jumps_after_falling(ticks), ticks <= 6);
}

TEST(a_jump_spends_the_coyote_time)
{
    World *world = trial_start(plain);
    trial_hold(world, BUTTON_JUMP, 1);
    trial_hold(world, 0, 1);
    assert_int_equal(trial_hold(world, BUTTON_JUMP, 10), 0);
}

TEST(a_jump_is_buffered_for_a_tenth_of_a_second)
{
    static const char drop[] = "P\n.\n.\n.\n#\n";
    int landing = trial_hold_until(trial_start(drop), 0, EVENT_LAND);
    for (int early = 1; early < 12; early++) {
        World *world = trial_start(drop);
        trial_hold(world, 0, landing - early);
        assert_int_equal(!!(trial_hold(world, BUTTON_JUMP, 30) & EVENT_JUMP), early <= 6);
    }
}

TEST(the_briefest_touch_of_a_ledge_earns_a_jump)
{
    World *world = trial_start("P....\n"
                               ".....\n"
                               "#....\n");
    world->player.body = (Body){.x = 0.9, .y = 1.05, .vx = RUN_SPEED, .vy = MAX_FALL_SPEED};
    assert_int_equal(trial_hold(world, BUTTON_RIGHT, 1), EVENT_LAND);
    assert_false(body_grounded(&world->player.body));
    assert_int_equal(trial_hold(world, BUTTON_RIGHT | BUTTON_JUMP, 1), EVENT_JUMP);
}

static double rise_under_corner(double x)
{
    World *world = trial_start("..#..\n"
                               ".....\n"
                               "P....\n"
                               "#####\n");
    world->player.body.x = x;
    return trial_rise(world, BUTTON_JUMP, 30);
}

TEST(a_clipped_ceiling_corner_nudges_the_player_past)
{
    assert_near(rise_under_corner(1.5), 4.5, 0.01);
    assert_near(rise_under_corner(2.7), 4.5, 0.01);
    assert_near(rise_under_corner(1.7), 1.1, 1e-6);
    assert_near(rise_under_corner(2.5), 1.1, 1e-6);
}

static bool catches_ledge(double missed_by)
{
    World *world = trial_start("....\n"
                               "..##\n"
                               "P.##\n"
                               "####\n");
    trial_hold(world, BUTTON_JUMP, 1);
    world->player.body = (Body){.x = 1.15, .y = 0.1 + missed_by, .vx = RUN_SPEED, .vy = 1};
    trial_hold(world, BUTTON_RIGHT, 10);
    return world->player.body.x > 2;
}

TEST(a_just_missed_ledge_lifts_the_player_on)
{
    assert_true(catches_ledge(0.25));
    assert_false(catches_ledge(0.4));
}

TEST(a_run_drops_into_a_gap_of_one_tile)
{
    World *world = trial_start("P......\n"
                               "###.###\n"
                               "#######\n");
    trial_hold(world, BUTTON_RIGHT, 60);
    assert_near(trial_box(world).bottom, 2, 1e-6);
}
