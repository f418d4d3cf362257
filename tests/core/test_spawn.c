#include "support/test.h"
#include "support/trial.h"

#define LEFT_TO_RIGHT "spawn: left\ngoal: right\n"

static void assert_starts(const char *drawing, int x, int y)
{
    Spot start = trial_start(drawing)->level->start;
    assert_int_equal(start.x, x);
    assert_int_equal(start.y, y);
}

TEST(spawn_left_takes_the_lowest_floor_and_yields_to_a_start_tile)
{
    assert_starts(LEFT_TO_RIGHT "......\n"
                                "===...\n"
                                "......\n"
                                "######\n",
                  0, 2);
    assert_starts(LEFT_TO_RIGHT "....P.\n"
                                "######\n",
                  4, 0);
}

TEST(spawn_left_passes_over_pits_hazards_and_enemies)
{
    assert_starts(LEFT_TO_RIGHT "......^we...\n"
                                "..ll..######\n",
                  9, 0);
}

TEST(spawn_left_is_not_on_the_roof_of_a_thick_wall)
{
    assert_starts(LEFT_TO_RIGHT "............\n"
                                "############\n"
                                "######......\n"
                                "######......\n"
                                "############\n",
                  6, 3);
}

TEST(spawn_left_is_not_in_a_sealed_pocket_but_may_be_behind_a_door)
{
    assert_starts(LEFT_TO_RIGHT "......\n"
                                "######\n"
                                "..#...\n"
                                "######\n",
                  3, 2);
    assert_starts("spawn: left\n"
                  "......\n"
                  "######\n"
                  ".kd..@\n"
                  "######\n",
                  0, 2);
}

TEST(spawn_left_is_not_at_the_goal)
{
    assert_starts("spawn: left\n"
                  "........\n"
                  "######..\n"
                  "@.......\n"
                  "########\n",
                  0, 0);
    assert_starts("spawn: left\n"
                  "..@.....\n"
                  "########\n",
                  7, 0);
}

TEST(spawn_bottom_takes_the_lowest_floor_that_leads_to_the_goal)
{
    assert_starts("spawn: bottom\ngoal: top\n"
                  ".......m.\n"
                  "#########\n"
                  "..#^.m...\n"
                  "#########\n",
                  4, 2);
}
