#include "support/test.h"
#include "support/trial.h"

#include <stdio.h>

static const char *const hills[] = {
    "..../\\........\n"
    ".../##\\./\\/\\..\n"
    "P./###########\n"
    "##############\n",

    "...../##\\........./=\\..\n"
    "..../####\\/\\/\\.../#.#\\.\n"
    "P./ii#########\\/>>#.###\n"
    "#######################\n",

    // Two tiles of headroom are enough on a slope, and one on the flat.
    "#####......#####\n"
    "####..../\\..####\n"
    "###.../###\\..###\n"
    "P..../#####\\....\n"
    "################\n",

    ".../==\\...\n"
    "P./....\\..\n"
    "===....===\n",
};

// Crosses the level without leaving the ground or being stopped.
static void cross(World *world, Buttons buttons)
{
    const Body *body = &world->player.body;
    double goal = buttons & BUTTON_RIGHT ? world->level->width - 1.1 : 0.3;
    for (double way = goal - body->x; (goal - body->x) * way > 0;) {
        world_step(world, buttons);
        if (!body_grounded(body) || !body_fits(world, body, 0) || world->player.blocked)
            fail_msg("buttons %#x faltered at %g,%g", buttons, body->x, body->y);
    }
}

TEST(hills_are_crossed_both_ways_at_any_pace_phase_and_gravity)
{
    static const char *const gravities[] = {"0.1", "1", "4"};
    static const Buttons paces[] = {0, BUTTON_CAREFUL, BUTTON_WALK};
    for (int hill = 0; hill < COUNT_OF(hills); hill++) {
        for (int i = 0; i < 36; i++) {
            char drawing[300];
            snprintf(drawing, sizeof drawing, "gravity: %s\n%s", gravities[i % 3], hills[hill]);
            World *world = trial_start(drawing);
            world->player.body.x += i / 216.0;
            cross(world, BUTTON_RIGHT | paces[i / 3 % 3]);
            trial_hold(world, 0, 10);
            cross(world, BUTTON_LEFT | (paces[i / 3 % 3] & BUTTON_CAREFUL));
        }
    }
}

TEST(a_walker_patrols_over_hills)
{
    World *world = trial_start("P.../\\/#\\......\n"
                               "#../#####\\/\\.w.\n"
                               "###############\n");
    const Body *walker = &trial_actor(world, ACTOR_WALKER)->body;
    double leftmost = walker->x;
    for (int tick = 0; tick < 580; tick++) {
        world_step(world, 0);
        assert_true(body_grounded(walker));
        leftmost = walker->x < leftmost ? walker->x : leftmost;
    }
    assert_near(leftmost, 1, 1e-6);
    assert_between(walker->x, 12, 14);
}

TEST(the_player_stands_still_on_a_slope_and_jumps_from_it)
{
    World *world = trial_start(".P/\n"
                               "./#\n"
                               "###\n");
    trial_hold(world, 0, 60);
    assert_int_equal(world->player.body.ground, TILE_SLOPE_UP);
    assert_near(trial_box(world).left, 1.1, 1e-9);
    assert_near(trial_box(world).bottom, 1.1, 1e-9);
    assert_near(trial_rise(world, BUTTON_JUMP, 60), 4.5, 0.01);
}

TEST(a_slope_is_a_wall_from_behind_and_a_ceiling_from_below)
{
    World *world = trial_start("../\\...\n"
                               ".......\n"
                               "./.P.\\.\n"
                               "#######\n");
    assert_near(trial_rise(world, BUTTON_JUMP, 30), 1.1, 1e-9);
    trial_hold(world, BUTTON_LEFT, 30);
    assert_near(trial_box(world).left, 2, 1e-9);
    trial_hold(world, BUTTON_RIGHT, 30);
    assert_near(trial_box(world).right, 5, 1e-9);
}

TEST(a_slope_into_a_ceiling_stops_the_player_who_can_back_out)
{
    World *world = trial_start("######\n"
                               "P../##\n"
                               "######\n");
    trial_hold(world, BUTTON_RIGHT, 60);
    assert_true(body_fits(world, &world->player.body, 0));
    assert_between(trial_box(world).right, 3, 3.1 + 1e-5);
    trial_hold(world, BUTTON_LEFT, 60);
    assert_near(trial_box(world).left, 0, 1e-9);
}

TEST(a_jump_into_a_hill_keeps_its_speed)
{
    for (int run_up = 5; run_up < 30; run_up++) {
        World *world = trial_start("......./######\n"
                                   "....../#######\n"
                                   "...../########\n"
                                   "..../#########\n"
                                   "P../##########\n"
                                   "##############\n");
        trial_hold(world, BUTTON_RIGHT, run_up);
        for (int tick = 0; tick < 40; tick++) {
            world_step(world, BUTTON_RIGHT | (tick == 0 ? BUTTON_JUMP : 0));
            assert_near(world->player.body.vx, RUN_SPEED, 0);
        }
    }
}
