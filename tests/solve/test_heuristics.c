// Each of the solver's heuristics has a level here that, without it, is not solved within the
// budget. Budgets are in thousands of steps, and leave room for small changes to the rules.
#include "solve/route.h"
#include "solve/solving.h"
#include "support/test.h"
#include "support/trial.h"

static void assert_coins_taken_within(int thousand_steps, const char *drawing)
{
    const Outcome *outcome = solving(
        drawing, (SolveOptions){.coins = true, .budget_steps = 1000 * (int64_t)thousand_steps});
    assert_int_equal(outcome->verdict, VERDICT_SOLVED);
    assert_int_equal(outcome->missed_coins.count, 0);
}

TEST(a_plain_run_needs_no_graph)
{
    assert_solved_within(
        PLAINLY, 6,
        "..........................................................................\n"
        "...........#####...........====...........####..........====..............\n"
        "..........................................................................\n"
        "P..............w...................w.......................w.............@\n"
        "##########################....######################....##################\n");
}

TEST(a_search_that_is_stuck_looks_ever_wider_and_waits_for_walkers_to_pass)
{
    assert_solved_within(PLAINLY, 450,
                         "...........####...............\n"
                         "...........####...............\n"
                         "...........####...............\n"
                         "...........####...............\n"
                         "...........####...............\n"
                         "P...............w..w.w.......@\n"
                         "##############################\n");
}

TEST(a_short_hop_is_part_of_the_graph)
{
    assert_solved_within(FAIRLY, 150,
                         "gravity: 0.4\n"
                         "..........#####################################\n"
                         "...........^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"
                         "...............................................\n"
                         "...............................................\n"
                         "...............................................\n"
                         "...............................................\n"
                         "...............................................\n"
                         "####\\.P.......................................@\n"
                         "###############.....########.......########..##\n"
                         "###############.....########.......########..##\n"
                         "###############^^^^^########^^^^^^^########^^##\n");
}

TEST(a_bounce_on_a_walker_is_added_to_a_graph_that_has_no_path)
{
    assert_solved_within(PLAINLY, 150,
                         "@..................................................#\n"
                         "#.##########################################.......#\n"
                         "#..................................................#\n"
                         "#...................................#..........====#\n"
                         "#...................................#..............#\n"
                         "#...................................#..............#\n"
                         "#...................................#..........====#\n"
                         "#P........................#..w......#..............#\n"
                         "####################################################\n");
}

TEST(ground_that_the_graph_has_no_path_to_gets_a_plan_of_its_own)
{
    assert_solved_within(PLAINLY, 150,
                         "#####################################################\n"
                         "@...................................................#\n"
                         "##################.#############################....#\n"
                         "....................................................#\n"
                         "................................................====#\n"
                         "....................................................#\n"
                         "....................................................#\n"
                         "....................................................#\n"
                         "................................................====#\n"
                         "....................................................#\n"
                         "P...................................................#\n"
                         "######..........#####################################\n");
}

TEST(with_no_path_the_nearest_to_the_target_is_tried_first)
{
    assert_solved_within(PLAINLY, 70,
                         "goal: coins\n"
                         "#########v###########\n"
                         ".....................\n"
                         "..............o......\n"
                         ".....................\n"
                         ".....................\n"
                         ".....................\n"
                         ".....................\n"
                         ".....................\n"
                         ".....................\n"
                         "P....................\n"
                         "#####################\n");
}

TEST(a_coin_that_a_fall_passes_between_two_nodes_is_seen)
{
    assert_solved_within(PLAINLY, 50,
                         "goal: coins\n"
                         ".P..................\n"
                         "###.................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "..............o.....\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "....................\n"
                         "o...................\n"
                         "####################\n");
}

TEST(a_path_that_the_search_cannot_take_is_given_up_for_a_longer_one)
{
    assert_solved_within(PLAINLY, 350,
                         "##############################################\n"
                         "#............................................#\n"
                         "#....######################################..#\n"
                         "#====######################################..#\n"
                         "#....######################################..#\n"
                         "#....######################################..#\n"
                         "#====######################################..#\n"
                         "#....######################################..#\n"
                         "#.....................P.....u.....@..........#\n"
                         "##############################################\n");
}

TEST(a_tile_that_changes_by_itself_is_waited_for)
{
    assert_solved_within(PLAINLY, 50,
                         "###\n"
                         "#P#\n"
                         "#~#\n"
                         "#~#\n"
                         "#~#\n"
                         "#@#\n"
                         "###\n");
}

TEST(what_lies_past_a_drop_is_left_until_last)
{
    assert_solved_within(PLAINLY, 50,
                         "goal: coins\n"
                         "o.o.o.o.o...........P....#########\n"
                         "#######################..#########\n"
                         "#######################..#########\n"
                         "#######################..#########\n"
                         "#######################..#########\n"
                         "#######################..#########\n"
                         "#######################.o.o.o.o.o#\n"
                         "##################################\n");
}

TEST(after_a_failure_it_goes_back_and_takes_another_coin_first)
{
    assert_solved_within(PLAINLY, 200,
                         "goal: coins\n"
                         "o.......................P...\n"
                         "#########################.o#\n"
                         "#########################..#\n"
                         "#########################..#\n"
                         "#########################..#\n"
                         "#########################..#\n"
                         "#########################.o#\n"
                         "############################\n");
}

TEST(after_a_failure_it_goes_back_and_takes_a_bomb_for_each_wall)
{
    assert_solved_within(PLAINLY, 350,
                         "###############################\n"
                         "x.....P...#####################\n"
                         "########..#####################\n"
                         "########..#####################\n"
                         "########..#####################\n"
                         "########..#####################\n"
                         "########..#####################\n"
                         "########....%.............%...@\n"
                         "###############################\n");
}

TEST(after_a_failure_it_goes_back_and_ignores_a_via_point)
{
    assert_solved_within(PLAINLY, 250,
                         "via: 3,8\n"
                         ".........P.........@\n"
                         "#...################\n"
                         "#...################\n"
                         "#...################\n"
                         "#...################\n"
                         "#...################\n"
                         "#...################\n"
                         "#...################\n"
                         "####################\n");
}

TEST(after_a_failure_it_tries_moves_of_three_ticks)
{
    assert_solved_within(PLAINLY, 16,
                         "ceiling: closed\n"
                         "..llllll..\n"
                         "...l......\n"
                         "..^^......\n"
                         "..........\n"
                         "..........\n"
                         "P.^.....#@\n"
                         "##########\n");
}

TEST(after_more_failures_it_tries_moves_of_two_ticks)
{
    assert_solved_within(PLAINLY, 90,
                         "ceiling: closed\n"
                         "...^^^...@\n"
                         "........^#\n"
                         "P.^.......\n"
                         "##^#^##^^#\n");
}

TEST(after_more_failures_it_tries_moves_of_one_tick)
{
    assert_solved_within(PLAINLY, 350,
                         "ceiling: closed\n"
                         "..######....\n"
                         "............\n"
                         ".^^^^^^..%%@\n"
                         ".%%.x..%...#\n"
                         "P......%..#.\n"
                         "####^##%####\n");
}

TEST(after_more_failures_it_tries_short_moves_again_for_longer)
{
    assert_solved_within(PLAINLY, 300,
                         "ceiling: closed\n"
                         ".~................\n"
                         ".~....####.##.....\n"
                         ".~......u^.....^^@\n"
                         ".~......^....~~~~#\n"
                         "........#....~....\n"
                         "........#....~....\n"
                         "P^......#....^....\n"
                         "####~########^####\n");
}

// The strategies before it take three million steps to fail, so they are left out.
TEST(the_last_strategy_tries_moves_of_five_ticks_for_longest)
{
    static RouteFinder finder;
    Effort effort = {0};
    Bot bot;
    bot_start(&bot,
              trial_start("ceiling: closed\n"
                          ".....w.........w.#########....\n"
                          ".......w.....e.###............\n"
                          "............e................@\n"
                          ".......e........w............#\n"
                          "..............................\n"
                          ".......w......................\n"
                          "........................w.....\n"
                          "P....e............we..........\n"
                          "##############################\n"),
              DEVICE_BUTTONS);
    route_finder_start(&finder, bot.world.level, &effort);
    while (!nav_level_work(&finder.graph.level))
        continue;
    route_begin(&finder, &bot,
                (RouteOptions){.first_strategy = 8, .most_failures = 1, .limit_steps = 600000});
    while (!route_work(&finder))
        continue;
    assert_true(finder.succeeded);
    route_finder_free(&finder);
}

TEST(a_missed_coin_is_tried_from_earlier_on_the_route)
{
    assert_coins_taken_within(18, "ceiling: closed\n"
                                  "............x.....@\n"
                                  "...#w##.^.........#\n"
                                  "..%%..%.^..........\n"
                                  "P.....%.^o...^o....\n"
                                  "##%%###############\n");
}

TEST(a_coin_that_is_still_missed_is_tried_with_shorter_moves)
{
    assert_coins_taken_within(58, "ceiling: closed\n"
                                  "..............\n"
                                  "..#...^^^^^^^.\n"
                                  "..#.....o.....\n"
                                  "..#..........@\n"
                                  "P.^^^........#\n"
                                  "##############\n");
}

TEST(a_coin_that_the_graph_has_no_path_to_is_searched_for)
{
    assert_coins_taken_within(20, "ceiling: closed\n"
                                  ".......^....\n"
                                  ".o^.........\n"
                                  ".o^.......o.\n"
                                  "..^....^^^..\n"
                                  "P.^.....o..@\n"
                                  "##^#########\n");
}

TEST(a_shield_is_fetched_for_spikes_that_cannot_be_jumped)
{
    assert_solved_within(PLAINLY, 12,
                         "###################################################\n"
                         "z...............................P.......^^^^......@\n"
                         "###################################################\n");
}

TEST(two_lifts_that_seldom_meet_are_waited_for)
{
    assert_solved_within(PLAINLY, 100,
                         "##############################\n"
                         "@...........................##\n"
                         "###...---.......+...........##\n"
                         "###.........................##\n"
                         "###.................+.......##\n"
                         "###.........................##\n"
                         "###.........................##\n"
                         "###.........................##\n"
                         "###.........................##\n"
                         "###.........................##\n"
                         "###.........................##\n"
                         "###...P.............||......##\n"
                         "##############################\n");
}

TEST(standing_within_one_column_is_a_state_of_its_own)
{
    assert_solved_within(FAIRLY, 20,
                         "#########################\n"
                         "P.......................#\n"
                         "#############=###########\n"
                         "#############.###########\n"
                         "#############@###########\n");
}

TEST(a_fair_route_takes_power_ups_and_so_needs_no_graph_for_going_without)
{
    enum { WIDTH = 300, ROWS = 5 };
    char text[ROWS * (WIDTH + 1) + 1];
    char *end = text;
    for (int y = 0; y < ROWS; y++, *end++ = '\n')
        for (int x = 0; x < WIDTH; x++)
            *end++ = (char)(y == ROWS - 1 || x % 10 == 9 ? '#' : '.');
    *end = '\0';
    char *row = &text[(size_t)(ROWS - 2) * (WIDTH + 1)];
    row[0] = 'P';
    row[2] = '*';
    row[4] = '&';
    row[WIDTH - 1] = '@';
    assert_solved_within(FAIRLY, 330, text);
}
