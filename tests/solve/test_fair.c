// A fair route leaves a person room, and is what the game itself makes of the same keys.
#include "solve/replan.h"
#include "solve/solving.h"

#include "support/scratch.h"
#include "support/test.h"
#include "support/trial.h"
#include "support/typist.h"

static const SolveOptions fairly = {.fair = true, .explains = true, .budget_steps = 1000000};

static const char gap[] = "P..................................@\n"
                          "###############........#############\n";

static void assert_typed_route_wins(const char *path)
{
    const Outcome *outcome = solving_world(trial_start(scratch_read(path)), false, fairly);
    assert_int_equal(outcome->verdict, VERDICT_SOLVED);
    for (int i = 1; i < outcome->inputs.count; i++)
        assert_true(7 * (outcome->inputs.items[i].tick - outcome->inputs.items[i - 1].tick) >=
                    TICKS_PER_SECOND);
    assert_int_equal(typist_play(path, outcome, false), outcome->route.ticks);
    assert_int_equal(typist_play(path, outcome, true), outcome->route.ticks);
}

TEST(a_fair_route_typed_into_the_app_wins_on_a_fresh_and_on_a_learned_keyboard)
{
    assert_typed_route_wins(scratch_write("gap.level", gap));
    assert_typed_route_wins("levels/campaign/2-6-fork-bomb.level");
    assert_typed_route_wins("levels/campaign/5-3-hot-swap.level");
}

TEST(ladders_are_climbed_and_jumped_between_fairly)
{
    assert_typed_route_wins("levels/examples/8-up-the-stack.level");
}

TEST(a_key_whose_effect_depends_on_what_is_learned_is_noticed)
{
    Bot bot;
    bot_start(&bot, trial_start(gap), DEVICE_TIMED_KEYS);
    const BotInput tap[] = {{0, .kind = BOT_KEY_DOWN, .action = ACTION_RIGHT},
                            {9, .kind = BOT_KEY_UP, .action = ACTION_RIGHT}};
    for (int next = 0; bot.world.tick < TICKS_PER_SECOND;)
        bot_play_tick(&bot, tap, COUNT_OF(tap), &next);
    assert_true(bot.has_differed);
}

static bool wins_shifted(const World *start, const BotInputs *route, int index, int shift)
{
    BotInput inputs[20];
    assert_between(route->count, 1, COUNT_OF(inputs));
    for (int i = 0; i < route->count; i++) {
        inputs[i] = route->items[i];
        inputs[i].tick += i == index ? shift : 0;
    }
    Bot bot;
    bot_start(&bot, start, DEVICE_TIMED_KEYS);
    for (int next = 0;
         bot.world.tick < 10 * TICKS_PER_SECOND && !bot.world.won && !bot.world.deaths;)
        bot_play_tick(&bot, inputs, route->count, &next);
    return bot.world.won && inputs[index].tick >= 0;
}

TEST(each_press_of_a_fair_route_has_100_ms)
{
    const World *world = trial_start(gap);
    const Outcome *outcome = solving_world(world, true, fairly);
    for (int i = 0; i < outcome->inputs.count; i++) {
        int early = 0, late = 0;
        while (early < 8 && wins_shifted(world, &outcome->inputs, i, -early - 1))
            early++;
        while (late < 8 && wins_shifted(world, &outcome->inputs, i, late + 1))
            late++;
        assert_true((early + 1 + late) * 1000 >= 100 * TICKS_PER_SECOND);
    }
}

static const char tight_gap[] = "........^^^^^^^^^^^^^^^^.............\n"
                                ".....................................\n"
                                ".....................................\n"
                                ".....................................\n"
                                ".....................................\n"
                                ".....................................\n"
                                "P...................................@\n"
                                "###########..........################\n";

TEST(a_jump_with_no_room_is_finishable_but_too_tight_and_its_place_is_told)
{
    const Outcome *outcome = solving(tight_gap, fairly);
    assert_int_equal(outcome->verdict, VERDICT_UNDECIDED);
    assert_true(outcome->is_too_tight);
    assert_contains(outcome->why, "finishable but too tight at ");
    assert_between(outcome->furthest.x, 9, 12);
}

TEST(a_level_is_not_called_too_tight_just_because_the_budget_ran_out)
{
    const Outcome *outcome =
        solving(tight_gap, (SolveOptions){.fair = true, .explains = true, .budget_steps = 100000});
    assert_false(outcome->is_too_tight);
    assert_contains(outcome->why, "finishable, but no fair route was found: got as far as 12,7");
}

TEST(replanning_gets_a_bot_that_is_always_late_to_the_goal)
{
    for (BotDevice device = DEVICE_TIMED_KEYS; device <= DEVICE_EXACT_KEYS; device++) {
        Bot bot;
        bot_start(&bot,
                  trial_start("..............................#..\n"
                              "..............................#..\n"
                              "..............................#..\n"
                              "..............................#..\n"
                              "k.......P.............w.......d.@\n"
                              "##############....###############\n"),
                  device);
        bot.compares_learned = false;
        Replanner replanner = {0};
        replanner_start(&replanner, bot.world.level);
        SearchOptions options = {.move_ticks = 6,
                                 .ahead_ticks = 60,
                                 .stall_steps = 20000,
                                 .window_ticks = FAIR_WINDOW_TICKS,
                                 .measures_windows = true};
        for (int plans = 0; plans < 40 && !bot.world.won; plans++) {
            replan_begin(&replanner, &bot, options);
            while (!replan_work(&replanner))
                continue;
            const Route *plan = &replanner.route;
            assert_true(replanner.search.succeeded);
            for (int i = 0; i < plan->inputs.count; i++) {
                BotInput *input = &plan->inputs.items[i];
                assert_true(input->early_ticks + 1 + input->late_ticks >= FAIR_WINDOW_TICKS);
                input->tick += min_int(input->late_ticks, 1);
            }
            for (int next = 0; bot.world.tick < plan->end_tick && !bot.world.won;)
                bot_play_tick(&bot, plan->inputs.items, plan->inputs.count, &next);
        }
        assert_true(bot.world.won);
        replanner_free(&replanner);
    }
}

// The steps for a plan in which every input has 250 ms, once the graph is made.
static int64_t steps_for_wide_windows(const char *drawing)
{
    Bot bot;
    bot_start(&bot, trial_start(drawing), DEVICE_TIMED_KEYS);
    bot.compares_learned = false;
    Replanner replanner = {0};
    replanner_start(&replanner, bot.world.level);
    for (int i = 0; i < 2; i++) {
        replanner.effort.steps = 0;
        replan_begin(&replanner, &bot,
                     (SearchOptions){.move_ticks = 6,
                                     .window_ticks = 15,
                                     .stall_steps = 30000,
                                     .samples_windows = true});
        while (!replan_work(&replanner))
            continue;
        assert_true(replanner.search.succeeded);
    }
    replanner_free(&replanner);
    return replanner.effort.steps;
}

TEST(a_first_input_waits_until_it_has_room_to_be_early)
{
    assert_between((double)steps_for_wide_windows("P.................................@\n"
                                                  "##########...########...###########\n"),
                   0, 3000);
}

TEST(an_input_that_is_tight_with_several_endings_is_given_up)
{
    assert_between(
        (double)steps_for_wide_windows("start-with: dash\n"
                                       "..............................................\n"
                                       "............##..........===...................\n"
                                       "..................#..............##...........\n"
                                       ".......##.........#.....#.................==..\n"
                                       "P...#.......#.....#....###....#......##......@\n"
                                       "##############################################\n"),
        0, 12000);
}
