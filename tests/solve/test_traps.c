// Each kind of thing that a checkpoint keeps can make it a trap.
#include "solve/solving.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

// The last remark on a trap, or "".
static const char *trap_in(const char *drawing)
{
    const Outcome *outcome = solving(drawing, (SolveOptions){.explains = true});
    assert_int_equal(outcome->verdict, VERDICT_SOLVED);
    const char *last = outcome->remarks[max_int(outcome->remark_count - 1, 0)].text;
    return strstr(last, "a trap") ? last : "";
}

#define DROP                                                                                       \
    "######..########\n"                                                                           \
    "######..########\n"                                                                           \
    "######..########\n"                                                                           \
    "######..########\n"                                                                           \
    "######..########\n"

TEST(a_switch_can_be_skipped)
{
    assert_contains(trap_in("################\n"
                            "c...P...########\n" DROP "######..!..[...@\n"
                            "################\n"),
                    "the checkpoint at 9,8 can be reached with the blue blocks not swapped");
}

TEST(a_switch_can_be_pressed_that_should_not_be)
{
    assert_contains(trap_in("################\n"
                            "c...P...########\n" DROP "######..!..]...@\n"
                            "################\n"),
                    "with the blue blocks swapped, and is then a trap");
}

TEST(a_coin_that_the_goal_needs_can_be_left)
{
    assert_contains(trap_in("goal: coins\n"
                            "################\n"
                            "o...P...########\n" DROP "######..!......o\n"
                            "################\n"),
                    "without the coin at 1,2, and is then a trap");
}

TEST(a_power_up_can_be_left)
{
    assert_contains(trap_in("########################\n"
                            "*...P...################\n"
                            "######..################\n"
                            "######..################\n"
                            "######..################\n"
                            "######..################\n"
                            "######..################\n"
                            "######..!..............@\n"
                            "############....########\n"),
                    "without the dash at 1,2");
}

TEST(a_bomb_can_be_wasted)
{
    assert_contains(trap_in("################\n"
                            "##P.x...########\n" DROP "######..!.....%@\n"
                            "################\n"),
                    "with 0 bombs, and is then a trap");
}

TEST(the_only_key_can_be_spent_on_another_door)
{
    assert_string_equal(trap_in("###################\n"
                                "$.d..P.k..!...d...@\n"
                                "###################\n"),
                        "the checkpoint at 11,2 can be reached after opening the door at 3,2, and "
                        "then seems to be a trap");
}

TEST(a_shield_can_be_lost_in_a_pit_that_a_run_passes_over)
{
    assert_contains(trap_in("######################\n"
                            "Pz.........!....^....@\n"
                            "######^###############\n"
                            "######################\n"),
                    "can be reached after losing the shield");
}

TEST(the_walker_that_is_a_step_can_be_defeated)
{
    assert_contains(trap_in("...................@\n"
                            "..........##########\n"
                            "..........##########\n"
                            "..........##########\n"
                            "..........##########\n"
                            "P.!.....w.##########\n"
                            "####################\n"),
                    "after defeating the walker at 9,6");
}

TEST(a_boss_can_be_passed)
{
    assert_contains(trap_in("ceiling: closed\n"
                            "............................\n"
                            "............................\n"
                            "............................\n"
                            "............................\n"
                            "............................\n"
                            "P.........q.................\n"
                            "#########################..#\n"
                            "#########################..#\n"
                            "#########################..#\n"
                            "#########################..#\n"
                            "#########################..#\n"
                            "###################@..!....#\n"
                            "############################\n"),
                    "without defeating the boss at 11,6");
}

TEST(a_switch_can_be_skipped_by_a_long_way_round)
{
    char text[2000], air[131] = "", rock[133] = "";
    memset(air, '.', sizeof air - 1);
    memset(rock, '#', sizeof rock - 1);
    int used = snprintf(text, sizeof text, "ceiling: closed\n%sP.c.########\n", air);
    for (int row = 0; row < 5; row++)
        used += snprintf(text + used, sizeof text - (size_t)used, ".%s.########\n", rock);
    snprintf(text + used, sizeof text - (size_t)used, "%s.....!..[..@\n%s##########\n", air, rock);
    assert_contains(trap_in(text), "not swapped");
}

TEST(what_can_be_put_right_is_no_trap)
{
    assert_string_equal(trap_in("#################\n"
                                "c.x.P..!..[..%..@\n"
                                "#################\n"),
                        "");
}

TEST(enemies_are_not_tried_as_steps_where_none_is_needed)
{
    const Outcome *outcome =
        solving("start-with: dash\n"
                "############################################################################\n"
                "P...........w....!.........w....!.........w....!.........w....!.........w..@\n"
                "############################################################################\n",
                (SolveOptions){.explains = true});
    assert_int_equal(outcome->verdict, VERDICT_SOLVED);
    assert_between(outcome->steps, 0, 100000);
}
