#include "support/test.h"
#include "support/trial.h"

#include <stdio.h>

// Runs right with `careful`, and returns where the player's front first stopped dead.
static double stops_at(const char *drawing)
{
    World *world = trial_start(drawing);
    while (!world->player.blocked && world->tick < 600) {
        assert_int_equal(trial_hold(world, BUTTON_RIGHT | BUTTON_CAREFUL, 1), 0);
        assert_true(body_grounded(&world->player.body));
    }
    assert_int_equal(world->player.blocked, 1);
    assert_near(world->player.body.vx, 0, 0);
    return trial_box(world).right;
}

TEST(careful_stops_at_a_ledge_on_every_surface)
{
    for (const char *c = "#=it><%"; *c; c++) {
        char drawing[40];
        snprintf(drawing, sizeof drawing, "P.......\n###%c%c%c..\n", *c, *c, *c);
        assert_between(stops_at(drawing), 6, 6.55);
    }
    assert_between(stops_at("P.....\n"
                            "##\\...\n"),
                   3, 3.55);
    assert_between(stops_at("P.....\n"
                            "###...\n"
                            "######\n"),
                   3, 3.55);
}

TEST(careful_stops_short_of_every_hazard_and_enemy)
{
    for (const char *c = "l^wfgveuy"; *c; c++) {
        char drawing[40];
        snprintf(drawing, sizeof drawing, "P.....%c..\niiiiiiiii\n", *c);
        assert_between(stops_at(drawing), 1.5, 8);
    }
    assert_between(stops_at("P.......\n"
                            "##\\^....\n"
                            "########\n"),
                   2, 3.1);
    assert_between(stops_at("....^\n"
                            "P../#\n"
                            "#####\n"),
                   3, 4);
}

TEST(careful_stops_short_of_where_a_drip_will_fall)
{
    assert_between(stops_at("....y..\n"
                            ".......\n"
                            ".......\n"
                            "P......\n"
                            "#######\n"),
                   3.5, 4);
}

TEST(careful_holds_at_the_end_of_a_conveyor_and_lets_the_player_walk_back)
{
    World *world = trial_start("...P...\n"
                               ">>>>>..\n");
    assert_int_equal(trial_hold(world, BUTTON_CAREFUL, 120), 0);
    assert_between(trial_box(world).right, 5, 5.5);
    trial_hold(world, BUTTON_CAREFUL | BUTTON_LEFT, 30);
    assert_between(trial_box(world).right, 2, 3);
}

TEST(careful_keeps_a_rider_on_a_lift)
{
    World *world = trial_start("..P.........\n"
                               "..--........\n");
    for (int tick = 0; tick < 800; tick++) {
        world_step(world, BUTTON_CAREFUL | (tick / 70 % 2 ? BUTTON_LEFT : BUTTON_RIGHT));
        assert_int_equal(world->player.body.ground, TILE_LIFT_ACROSS);
    }
}

TEST(careful_does_not_hinder_a_jump)
{
    World *world = trial_start("P.......\n"
                               "##....##\n");
    trial_hold(world, BUTTON_RIGHT | BUTTON_CAREFUL, 30);
    trial_hold(world, BUTTON_RIGHT | BUTTON_CAREFUL | BUTTON_JUMP, 60);
    assert_near(trial_box(world).right, 8, 1e-9);
    assert_int_equal(world->deaths, 0);
}

TEST(careful_never_falls_or_dies_on_random_ground)
{
    int walks = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        World *world = trial_start_random(seed, "###//\\\\==it<<>>l^", 0);
        trial_hold_until(world, BUTTON_CAREFUL, EVENT_LAND | EVENT_DEATH);
        if (world->deaths || !body_grounded(&world->player.body))
            continue;
        walks++;
        for (int tick = 0; tick < 300; tick++) {
            Buttons allowed = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_WALK;
            world_step(world, BUTTON_CAREFUL | (trial_random_buttons(seed, tick) & allowed));
            if (world->deaths || !body_grounded(&world->player.body))
                fail_msg("seed %d, tick %d", (int)seed, tick);
        }
    }
    assert_true(walks > 200);
}
