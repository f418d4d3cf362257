#include "core/mover.h"
#include "support/test.h"
#include "support/trial.h"

#include <math.h>
#include <stdio.h>

// Rides for that many ticks without leaving the deck, and returns all the room the player took.
static Box ride(World *world, int ticks)
{
    Box swept = trial_box(world);
    while (ticks-- > 0) {
        world_step(world, 0);
        assert_true(tile_is(world->player.body.ground, TRAIT_MOVER));
        Box box = trial_box(world);
        swept = (Box){fmin(swept.left, box.left), fmin(swept.top, box.top),
                      fmax(swept.right, box.right), fmax(swept.bottom, box.bottom)};
    }
    return swept;
}

TEST(a_lift_carries_its_rider_between_a_solid_and_a_turn)
{
    World *world = trial_start("...P......\n"
                               "#.---...+.\n");
    Box swept = ride(world, 160);
    assert_near(swept.left, 2.1, 1e-6);
    assert_near(swept.right, 6.9, 1e-6);
    assert_near(world->player.body.x, 3.1, 1e-6);
}

TEST(a_rider_stays_on_a_rising_and_sinking_lift_at_any_gravity)
{
    static const char *const gravities[] = {"0.1", "1", "4"};
    for (int i = 0; i < COUNT_OF(gravities); i++) {
        char drawing[100];
        snprintf(drawing, sizeof drawing,
                 "gravity: %s\n"
                 ".+\n"
                 "..\n"
                 "P.\n"
                 "||\n"
                 "..\n"
                 "#.\n",
                 gravities[i]);
        World *world = trial_start(drawing);
        Box swept = ride(world, 250);
        assert_near(swept.top, 0.1, 1e-6);
        assert_near(swept.bottom, 4, 1e-6);
    }
}

static const char shaft[] = "...\n"
                            "...\n"
                            ".P.\n"
                            "|||\n"
                            "...\n"
                            "...\n";

TEST(a_rider_can_jump_or_drop_off_at_any_moment)
{
    for (int wait = 0; wait < 200; wait += 3) {
        World *world = trial_start(shaft);
        ride(world, wait);
        World dropper = *world;
        assert_near(trial_rise(world, BUTTON_JUMP, 28), 4.5, 0.01);
        assert_between(trial_hold_until(world, BUTTON_JUMP, EVENT_LAND), 1, 40);
        trial_hold(&dropper, BUTTON_DOWN, 1);
        trial_hold_until(&dropper, 0, EVENT_LAND | EVENT_DEATH);
        assert_int_equal(dropper.events, EVENT_DEATH);
    }
}

TEST(a_lift_is_boarded_from_below)
{
    World *world = trial_start("---\n"
                               "...\n"
                               ".P.\n"
                               "###\n");
    trial_hold(world, BUTTON_JUMP, 60);
    assert_int_equal(world->player.body.ground, TILE_LIFT_ACROSS);
}

TEST(a_lift_that_comes_up_through_a_platform_takes_the_player_along)
{
    World *world = trial_start(".\n"
                               "P\n"
                               "=\n"
                               "|\n");
    assert_near(trial_rise(world, 0, 60), 2, 1e-6);
}

TEST(a_wall_or_a_ceiling_takes_the_rider_off_and_nobody_is_pushed_in)
{
    static const char *const drawings[] = {".P.#....\n"
                                           "---.....\n"
                                           "########\n",

                                           "###\n"
                                           "...\n"
                                           ".P.\n"
                                           ".|.\n"
                                           "...\n"
                                           "###\n"};
    for (int i = 0; i < COUNT_OF(drawings); i++) {
        World *world = trial_start(drawings[i]);
        for (int tick = 0; tick < 90; tick++) {
            world_step(world, 0);
            assert_true(body_fits(world, &world->player.body, 0));
        }
        assert_true(world->player.body.y > world->level->start.y + 0.5);
        assert_int_equal(world->deaths, 0);
    }
}

TEST(a_rider_keeps_to_one_lift_as_another_passes)
{
    static const char *const drawings[] = {".P..............\n"
                                           "---......---....\n",
                                           ".P..............\n"
                                           "---.......--....\n",
                                           "........P.......\n"
                                           "..--...---......\n"};
    for (int i = 0; i < COUNT_OF(drawings); i++) {
        World *world = trial_start(drawings[i]);
        Box swept = ride(world, 2 * 13 * LIFT_TICKS_PER_TILE);
        assert_near(swept.left, 1.1, 1e-6);
        assert_near(swept.right, 14.9, 1e-6);
    }
}

TEST(a_walker_rides_a_lift)
{
    World *world = trial_start("P...w.......\n"
                               "##.---.....+\n");
    trial_hold(world, 0, 600);
    assert_int_equal(trial_actor(world, ACTOR_WALKER)->body.ground, TILE_LIFT_ACROSS);
}
