// Each of the solver's heuristics has a level here that, without it, is not solved within the
// budget. Budgets are in thousands of steps, and leave room for small changes to the rules.
#include "solve/route.h"
#include "solve/solving.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/trial.h"

#include <string.h>

enum { PLAINLY, FAIRLY };

static void assert_solved_within(int how, int thousand_steps, const char *drawing)
{
    const Outcome *outcome =
        solving(drawing, (SolveOptions){.fair = how == FAIRLY,
                                        .budget_steps = 1000 * (int64_t)thousand_steps});
    if (outcome->verdict != VERDICT_SOLVED)
        fail_msg("%s", outcome->why);
}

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

TEST(a_blast_that_takes_the_floor_away_is_tried_from_elsewhere)
{
    assert_solved_within(PLAINLY, 300,
                         "############################\n"
                         "............%...............\n"
                         "P.x.........%..............@\n"
                         "#######%%%%%%%%%%%%%%%######\n"
                         "#######lllllllllllllll######\n");
}

TEST(fleeing_from_a_bomb_to_where_there_is_no_way_back_is_not_progress)
{
    assert_solved_within(PLAINLY, 4000, scratch_read("levels/campaign/5-4-core-dump.level"));
}

TEST(a_bomb_is_spent_on_walkers_that_cannot_be_passed)
{
    assert_solved_within(PLAINLY, 350,
                         "######################\n"
                         "P.x......w.w.........@\n"
                         "######################\n");
}

TEST(two_doors_in_one_column_are_counted_as_two)
{
    assert_solved_within(PLAINLY, 30,
                         "#########################################\n"
                         "#.......................................#\n"
                         "#.#####################################.#\n"
                         "#.#####################################.#\n"
                         "#.#####################################.#\n"
                         "#.................P..k..................#\n"
                         "##################d####################.#\n"
                         "#################.....#################.#\n"
                         "#################.......................#\n"
                         "#################d#######################\n"
                         "#################@#######################\n"
                         "#########################################\n");
}

// The graph has no jump that passes under the hanging rock.
TEST(gates_are_opened_on_the_way_to_where_the_graph_ends)
{
    assert_solved_within(PLAINLY, 400,
                         "############################################\n"
                         "..........#.......#.............#...........\n"
                         "..........#.......#.............#...........\n"
                         "..........#.......#.............#...........\n"
                         "..........#.......#.............#...........\n"
                         "..........#.......#.........................\n"
                         "..........#.......#.........................\n"
                         "k.....P...d.x.....%........................@\n"
                         "#############################^^^^^^^########\n");
}

// Two corridors, each of 200 copies of its five tiles. There is no way back up to the first.
static const char *corridors(const char *upper, const char *lower)
{
    enum { WIDTH = 2 + 200 * 5, ROWS = 9, LOWER_ROW = ROWS - 2 };
    static char rows[ROWS + 1][WIDTH + 1];
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < WIDTH; x++)
            rows[y][x] = (char)(y == 1 ? upper[x % 5] : y == LOWER_ROW ? lower[x % 5] : '#');
        rows[y][0] = (char)(y == 0 || y > LOWER_ROW ? '#' : '.');
        rows[y][WIDTH] = '\n';
    }
    rows[1][1] = 'P';
    rows[LOWER_ROW][WIDTH - 1] = '@';
    return (const char *)rows;
}

TEST(a_path_with_many_gates_is_planned_a_few_at_a_time)
{
    assert_solved_within(PLAINLY, 350, corridors(".....", "..x.%"));
    assert_solved_within(PLAINLY, 380, corridors("..k..", "....d"));
}

// One key for a corridor of doors, and a much longer way round them: back, up and over.
TEST(no_gate_is_a_subgoal_once_the_keys_are_too_few)
{
    enum { START = 600, DOORS = 50, WIDTH = START + DOORS + 6, ROWS = 6, CORRIDOR = 4 };
    static char rows[ROWS + 1][WIDTH + 1];
    for (int y = 0; y < ROWS; y++) {
        memset(rows[y], "#..#.#"[y], WIDTH);
        rows[y][WIDTH] = '\n';
    }
    memset(rows[CORRIDOR - 1], '.', 2);
    memset(rows[CORRIDOR - 1] + WIDTH - 2, '.', 2);
    rows[CORRIDOR][START] = 'P';
    rows[CORRIDOR][START + 1] = 'k';
    memset(rows[CORRIDOR] + START + 3, 'd', DOORS);
    rows[CORRIDOR][WIDTH - 1] = '@';
    assert_solved_within(PLAINLY, 80, (const char *)rows);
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
