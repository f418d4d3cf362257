// What the solver tells an author, beside its verdict.
#include "solve/solving.h"
#include "support/test.h"

static const SolveOptions explaining = {.explains = true, .budget_steps = 400000};

TEST(undecided_names_the_key_that_is_missing)
{
    const Outcome *outcome = solving("##################\n"
                                     "P.k..k...d.d.d...@\n"
                                     "##################\n"
                                     "######.k.#########\n"
                                     "##################\n",
                                     explaining);
    assert_int_equal(outcome->verdict, VERDICT_UNDECIDED);
    assert_contains(outcome->why, "took 2 of 3 keys; could not reach the key at 8,4");
}

TEST(too_few_keys_for_very_many_doors_are_told_as_for_a_few)
{
    const Outcome *outcome = solving("ceiling: closed\n"
                                     "Pkddddddddddddddddddddddddddddddddddddddddddddddddddd@\n"
                                     "######################################################\n",
                                     (SolveOptions){.budget_steps = 20000});
    assert_contains(outcome->why, "took 1 of 1 key; got as far as 3,1");
}

TEST(a_route_over_the_top_and_the_doors_that_it_skips_are_told)
{
    const Outcome *outcome = solving(".....#..#...\n"
                                     ".....d..d...\n"
                                     "P....d..d..@\n"
                                     "############\n",
                                     explaining);
    assert_int_equal(outcome->remark_count, 2);
    assert_string_equal(outcome->remarks[0].text,
                        "the route goes over the top of the grid at column 6");
    assert_string_equal(outcome->remarks[1].text,
                        "the route never opens the door at 6,2, nor 1 more");
}

TEST(a_power_up_that_is_not_needed_is_told_and_a_plain_jump_out_of_the_grid_is_not)
{
    const Outcome *outcome = solving("*.........P..........@\n"
                                     "#############....#####\n",
                                     explaining);
    assert_int_equal(outcome->remark_count, 1);
    assert_string_equal(outcome->remarks[0].text, "the route never takes the dash at 1,1");
}

TEST(a_checkpoint_past_a_drop_is_a_trap_without_the_key)
{
    static const char drop[] = "################\n"
                               "k...P...########\n"
                               "######..########\n"
                               "######..########\n"
                               "######..########\n"
                               "######..########\n"
                               "######..########\n"
                               "######..!..d...@\n"
                               "################\n";
    for (int fair = 0; fair <= 1; fair++) {
        const Outcome *outcome = solving(drop, (SolveOptions){.fair = fair, .explains = true});
        assert_int_equal(outcome->verdict, VERDICT_SOLVED);
        assert_int_equal(outcome->remark_count, 1);
        assert_string_equal(
            outcome->remarks[0].text,
            "the checkpoint at 9,8 can be reached without the key at 1,2, and is then a trap");
    }
}

TEST(a_checkpoint_from_which_the_key_can_be_fetched_is_no_trap)
{
    assert_int_equal(solving("################\n"
                             "k...P...!..d...@\n"
                             "################\n",
                             explaining)
                         ->remark_count,
                     0);
}

TEST(a_checkpoint_in_a_pit_is_a_trap)
{
    const Outcome *outcome = solving("P........@\n"
                                     "###...####\n"
                                     "###...####\n"
                                     "###...####\n"
                                     "###...####\n"
                                     "###...####\n"
                                     "###...####\n"
                                     "###.!.####\n"
                                     "##########\n",
                                     explaining);
    assert_int_equal(outcome->verdict, VERDICT_SOLVED);
    assert_int_equal(outcome->remark_count, 1);
    assert_contains(outcome->remarks[0].text, "the checkpoint at 5,8 is a trap");
}

TEST(undecided_names_the_obstacle_and_not_the_place_nearest_the_goal)
{
    const Outcome *outcome = solving("P...............\n"
                                     "#############...\n"
                                     "................\n"
                                     "@......ll.......\n"
                                     "################\n",
                                     (SolveOptions){.budget_steps = 100000});
    assert_contains(outcome->why, "got as far as 10,4");
}

TEST(a_checkpoint_is_a_trap_once_the_only_key_is_spent_on_another_door)
{
    const Outcome *outcome = solving("###################\n"
                                     "$.d..P.k..!...d...@\n"
                                     "###################\n",
                                     explaining);
    assert_int_equal(outcome->remark_count, 2);
    assert_string_equal(outcome->remarks[1].text,
                        "the checkpoint at 11,2 can be reached after opening the door at 3,2, and "
                        "then seems to be a trap");
}
