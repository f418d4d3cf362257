// As test_heuristics.c, for how the solver plans its way through doors and cracked blocks.
#include "solve/solving.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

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

TEST(a_short_path_is_found_again_after_each_key)
{
    const Outcome *outcome = solving("########################\n"
                                     "@.d...P............k.d.@\n"
                                     "########################\n",
                                     (SolveOptions){0});
    assert_true(outcome->route_wins && outcome->furthest.x > 20);
}

// The upper corridor is the way, but its keys are down a drop from which only the lower one leads.
TEST(a_subgoal_that_is_out_of_reach_is_given_up)
{
    enum { WIDTH = 2000, ROWS = 11, LOWER_ROW = ROWS - 2 };
    static char rows[ROWS + 1][WIDTH + 1];
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < WIDTH; x++)
            rows[y][x] = (char)(y == 1 || y == LOWER_ROW ? "...kd"[x % 5] : '#');
        rows[y][0] = (char)(y == 0 || y > LOWER_ROW ? '#' : '.');
        rows[y][WIDTH] = '\n';
    }
    memcpy(rows[1], "..P..", 5);
    rows[1][8] = '.';
    rows[1][WIDTH - 1] = rows[LOWER_ROW][WIDTH - 1] = '@';
    rows[LOWER_ROW][1] = 'k';
    assert_solved_within(PLAINLY, 1000, (const char *)rows);
}

#define SHAFT "....#.#.\n....#.#.\n....#.#.\n....#.#.\n"
#define BOMB_BY_A_TRAMPOLINE                                                                       \
    SHAFT SHAFT "....####\n"                                                                       \
                "..Px%..@\n"                                                                       \
                "s#######\n"

static int fair_seconds(const char *drawing)
{
    const Outcome *outcome = solving(drawing, (SolveOptions){.fair = true});
    assert_true(outcome->route_wins);
    return outcome->route.ticks / TICKS_PER_SECOND;
}

TEST(bouncing_on_after_a_blast_is_not_progress)
{
    assert_between(fair_seconds("ceiling: closed\n" BOMB_BY_A_TRAMPOLINE), 1, 5);
    // Near an ember, each slow bounce is a new state.
    assert_between(fair_seconds("gravity: 0.3\nceiling: closed\n....#u#.\n" BOMB_BY_A_TRAMPOLINE),
                   1, 25);
}
