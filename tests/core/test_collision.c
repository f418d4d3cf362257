// Blocks and the level's edges, and the faults that simple engines have with them.
#include "support/test.h"
#include "support/trial.h"

TEST(a_wall_stops_the_player_flush_and_says_so)
{
    World *world = trial_start("#..P..#\n"
                               "#######\n");
    trial_hold(world, BUTTON_RIGHT, 60);
    assert_near(trial_box(world).right, 6, 1e-9);
    assert_int_equal(world->player.blocked, 1);
    assert_near(world->player.body.vx, 0, 0);
    trial_hold(world, BUTTON_LEFT, 60);
    assert_near(trial_box(world).left, 1, 1e-9);
    assert_int_equal(world->player.blocked, -1);
}

TEST(the_sides_are_walls_even_in_the_open_sky)
{
    World *world = trial_start(".P.\n"
                               "###\n");
    trial_hold(world, BUTTON_RIGHT | BUTTON_JUMP, 25);
    assert_near(trial_box(world).right, 3, 1e-9);
    assert_between(trial_box(world).bottom, -4, -3);
    trial_hold(world, BUTTON_LEFT, 30);
    assert_near(trial_box(world).left, 0, 1e-9);
}

TEST(a_ceiling_ends_the_rise_and_is_no_landing)
{
    World *world = trial_start("###\n"
                               "...\n"
                               "...\n"
                               ".P.\n"
                               "###\n");
    assert_near(trial_rise(world, BUTTON_JUMP, 8), 2.1, 1e-9);
    assert_true(world->player.body.vy >= 0);
    assert_int_equal(trial_hold(world, 0, 1) | trial_hold(world, BUTTON_JUMP, 5), 0);
    assert_between(trial_hold_until(world, BUTTON_JUMP, EVENT_LAND), 1, 15);
}

TEST(the_side_of_a_wall_gives_no_jump_and_no_grip)
{
    World *world = trial_start("P#\n"
                               ".#\n"
                               ".#\n"
                               ".#\n"
                               ".#\n");
    unsigned events = 0;
    for (int tick = 0; tick < 30; tick++)
        events |= trial_hold(world, BUTTON_RIGHT | (tick % 2 ? BUTTON_JUMP : 0), 1);
    assert_int_equal(events, EVENT_DEATH);
}

TEST(no_speed_passes_through_a_thin_floor_or_wall)
{
    for (int speed = 20; speed < 2000; speed += 37) {
        World *world = trial_start("....#...\n"
                                   "P...#...\n"
                                   "==#==...\n"
                                   "........\n");
        Body shot = {.x = 1, .vx = (float)speed, .vy = (float)speed, .size = BODY_SMALL};
        for (int tick = 0; tick < 20; tick++)
            body_move(world, &shot, MOVE_FLIES);
        assert_near(body_box(&shot).right, 4, 1e-6);
        assert_near(body_box(&shot).bottom, 2, 1e-6);
    }
}

TEST(a_long_fall_is_capped_and_lands_on_the_thinnest_floor)
{
    for (int height = 10; height < 40; height++) {
        World *world = trial_start("gravity: 4\n"
                                   "P\n"
                                   "=\n");
        world_place(world, (Spot){0, -height});
        trial_hold(world, 0, 20);
        assert_near(world->player.body.vy, MAX_FALL_SPEED, 0);
        assert_int_equal(trial_hold(world, 0, 200), EVENT_LAND);
        assert_near(trial_box(world).bottom, 1, 1e-9);
    }
}

TEST(the_ground_has_no_seams_and_no_jitter_and_builds_no_fall_speed)
{
    World *world = trial_start("######....................\n"
                               "P.........................\n"
                               "####=#==%%dd##ggg##~~~####\n");
    world->no_harm = true;
    const Body *body = &world->player.body;
    double y = body->y;
    for (int tick = -300; tick < 140; tick++) {
        world_step(world, tick < 0 ? 0 : BUTTON_RIGHT);
        assert_near(body->y, y, 1e-12);
        assert_near(body->vy, 0, 0);
        assert_true(body_grounded(body));
        assert_true(tick < 5 || body->vx == RUN_SPEED);
    }
}

TEST(a_wall_has_no_seams)
{
    World *world = trial_start(".#\n"
                               ".#\n"
                               ".#\n"
                               ".#\n"
                               ".#\n"
                               "P#\n"
                               "##\n");
    assert_near(trial_rise(world, BUTTON_RIGHT | BUTTON_JUMP, 55), 4.5, 0.01);
    assert_near(trial_box(world).bottom, 6, 1e-9);
}

TEST(a_jump_finds_its_way_into_a_slot_one_tile_high)
{
    World *world = trial_start(".###\n"
                               ".###\n"
                               "....\n"
                               ".###\n"
                               "P###\n"
                               "####\n");
    trial_hold(world, BUTTON_RIGHT | BUTTON_JUMP, 90);
    assert_near(trial_box(world).right, 4, 1e-9);
}
