#include "rate/model_player.h"
#include "rate/rating.h"
#include "support/scratch.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/trial.h"

#include <stdio.h>

#define BARE_FLOOR                                                                                 \
    "P.............................@\n"                                                            \
    "###############################\n"
#define EASY_GAPS                                                                                  \
    "P.................................@\n"                                                        \
    "##########...########...###########\n"
// Each gap is nearly as long as a jump.
#define LONG_GAPS                                                                                  \
    "P...........................................@\n"                                              \
    "######^^^^^^^^^###^^^^^^^^^###^^^^^^^^^######\n"

static Rating rate(const char *drawing, RateOptions options)
{
    options.most_runs = options.most_runs ? options.most_runs : 4;
    return rate_level(trial_start(drawing)->level, options);
}

TEST(a_bare_floor_is_1_and_timed_keys_lose_only_their_first_walk)
{
    Rating timed = rate(BARE_FLOOR, (RateOptions){0});
    Rating exact = rate(BARE_FLOOR, (RateOptions){.has_exact_keys = true});
    assert_true(timed.is_rated && exact.is_rated);
    assert_between(timed.difficulty, 1, 1.04);
    assert_between(timed.deaths + exact.deaths, 0, 0);
    assert_between(exact.seconds, 2.9, 3.2);
    assert_between(timed.seconds, exact.seconds, exact.seconds + 0.5);
}

TEST(tight_jumps_kill_rate_higher_and_are_named)
{
    Rating easy = rate(EASY_GAPS, (RateOptions){.has_exact_keys = true});
    Rating hard = rate(LONG_GAPS, (RateOptions){.has_exact_keys = true, .most_runs = 12});
    assert_between(easy.difficulty, 1, 2);
    assert_between(easy.window_ms, 250, 300);
    assert_between(hard.difficulty, easy.difficulty + 1, 7);
    assert_between(hard.window_ms, 50, 250);
    assert_between(hard.at.x, 4, 31);
    assert_true(hard.deaths > 0);
    int deaths = 0;
    for (int i = 0; i < hard.death_spot_count; i++) {
        assert_between(hard.death_spots[i].at.x, 5, 39);
        deaths += hard.death_spots[i].count;
    }
    assert_between(deaths, hard.deaths * hard.clears - 0.01, hard.deaths * hard.clears + 0.01);
}

TEST(a_level_that_is_too_tight_to_be_fair_is_at_least_7_though_a_miss_is_safe)
{
    // The gap is at the very limit of a jump, and its floor leads back to the start.
    Rating rating = rate("ceiling: closed\n"
                         "..........................\n"
                         "..........................\n"
                         "..........................\n"
                         "..........................\n"
                         "..........................\n"
                         ".P.......................@\n"
                         "h##########..........#####\n"
                         "h....................#####\n"
                         "h....................#####\n"
                         "h....................#####\n"
                         "h....................#####\n"
                         "##########################\n",
                         (RateOptions){.most_runs = 1});
    assert_true(rating.is_rated && !rating.is_fair);
    assert_between(rating.difficulty, 7, 10);
    assert_true(rate(EASY_GAPS, (RateOptions){.most_runs = 1, .proves_fair = true}).is_fair);
}

TEST(a_path_that_the_model_player_cannot_take_is_given_up_for_another)
{
    assert_true(rate(scratch_read("levels/campaign/5-5-uptime.level"),
                     (RateOptions){.has_exact_keys = true, .most_runs = 1})
                    .is_rated);
}

TEST(a_miss_that_is_safe_counts_as_a_retry)
{
    Rating rating = rate("ceiling: closed\n"
                         "..................................................\n"
                         "..................................................\n"
                         "..................................................\n"
                         "..................................................\n"
                         "..................................................\n"
                         ".P...............................................@\n"
                         "h##########.........====.........====.........====\n"
                         "h.................................................\n"
                         "h.................................................\n"
                         "h.................................................\n"
                         "h.................................................\n"
                         "h.................................................\n"
                         "##################################################\n",
                         (RateOptions){.has_exact_keys = true, .most_runs = 8});
    assert_between(rating.deaths, 0, 0);
    assert_between(rating.difficulty, 1.6, 4);
}

// A ledge over an island among spikes.
static Rating rate_drop(int rows)
{
    char text[1000] = "P.............\n###...........\n";
    for (int used = (int)strlen(text); rows >= 0; rows--)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s",
                         rows ? "..............\n" : "......@.......\n^^^^######^^^^\n");
    return rate(text, (RateOptions){.most_runs = 2});
}

TEST(a_drop_to_a_place_that_the_window_has_not_shown_is_a_danger)
{
    Rating seen = rate_drop(8), blind = rate_drop(16);
    assert_between(blind.danger - seen.danger, 0.6, 2.5);
    assert_between(blind.at.y, 0, 19);
}

TEST(on_exact_keys_both_hands_can_move_at_once_and_jump_comes_up_by_itself)
{
    Bot bot;
    bot_start(&bot, trial_start(BARE_FLOOR), DEVICE_EXACT_KEYS);
    BotMove moves[BOT_MAX_MOVES];
    int i = bot_moves(&bot, 6, 0, moves) - 1;
    while (i > 0 && (moves[i].action != ACTION_JUMP || moves[i].chord.kind != BOT_KEY_DOWN ||
                     moves[i].chord.action != ACTION_RIGHT))
        i--;
    assert_true(i > 0);
    bot_apply(&bot,
              (BotInput){.kind = BOT_KEY_DOWN, .action = ACTION_JUMP, .chord = moves[i].chord});
    assert_int_equal(bot_tick(&bot), BUTTON_RIGHT | BUTTON_JUMP);
    while (bot.world.player.jumping)
        assert_int_equal(bot_tick(&bot), BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(bot_tick(&bot), BUTTON_RIGHT);
}

TEST(the_rating_does_not_depend_on_the_slices)
{
    const Level *level = trial_start(LONG_GAPS)->level;
    Rating whole = rate_level(level, (RateOptions){.most_runs = 2});
    Rater *rater = rater_new(level, (RateOptions){.most_runs = 2});
    int slices = 1;
    while (!rater_advance(rater, 50))
        slices++;
    const Rating *sliced = rater_rating(rater);
    assert_true(slices > 20);
    assert_int_equal(sliced->steps, whole.steps);
    assert_true(sliced->danger == whole.danger && sliced->seconds == whole.seconds);
    rater_free(rater);
}

TEST(difficulty_rises_with_danger_from_1_to_10)
{
    assert_between(rate_difficulty(0), 1, 1);
    assert_between(rate_difficulty(3), 5, 5);
    assert_between(rate_difficulty(1000), 10, 10);
    for (int tenths = 0; tenths < 200; tenths++)
        assert_true(rate_difficulty(tenths / 10.0) < rate_difficulty((tenths + 1) / 10.0));
}

TEST(the_command_prints_a_line_for_each_level)
{
    scratch_write("floor.level", BARE_FLOOR);
    scratch_write("walled.level", "....###\nP...#@#\n#######\n");
    Ran ran = shell("tildehop --rate --keys=exact floor.level");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out,
                    "floor.level: difficulty=1.0 deaths=0.0 seconds=3.0 window=283 at=1,1\n");
    scratch_write("floor.level", "P..@\n####\n");
    ran = shell("tildehop --rate walled.level floor.level");
    assert_int_equal(ran.status, 3);
    assert_contains(ran.out, "walled.level: unrated (the model player got no further than 4,2;");
    assert_contains(ran.out, "floor.level: difficulty=1.0");
    assert_int_equal(shell("tildehop --rate --keys=latched floor.level").status, 2);
}

// Whether a second call, after the buttons are held for four ticks, uses the first one's plan.
static bool keeps_plan(const char *drawing, Buttons buttons)
{
    World *world = trial_start(drawing);
    static Replanner replanner;
    replanner = (Replanner){0};
    replanner_start(&replanner, world->level);
    bool is_kept = false;
    for (int i = 0; i < 2; i++) {
        Bot bot;
        bot_start(&bot, world, DEVICE_TIMED_KEYS);
        replan_begin(&replanner, &bot,
                     (SearchOptions){.move_ticks = 6, .ahead_ticks = 6, .stall_steps = 100});
        is_kept = true;
        while (!replan_work(&replanner))
            is_kept &= replanner.current->plan.phase == PLAN_DONE;
        trial_hold(world, buttons, 4);
    }
    replanner_free(&replanner);
    return is_kept;
}

TEST(a_plan_is_kept_with_no_path_and_through_a_dash_but_not_after_a_key)
{
    assert_true(keeps_plan("ceiling: closed\n"
                           "P...............................#@\n"
                           "##################################\n",
                           0));
    assert_true(keeps_plan("start-with: dash\n" BARE_FLOOR, BUTTON_DASH));
    assert_false(keeps_plan("start-with: dash\nPk......d.@\n###########\n", BUTTON_DASH));
}

TEST(sampled_windows_give_the_same_plan_for_far_fewer_steps)
{
    const World *world = trial_start(EASY_GAPS);
    static Replanner replanner;
    replanner_start(&replanner, world->level);
    Bot bot;
    bot_start(&bot, world, DEVICE_TIMED_KEYS);
    int64_t steps[3];
    int end_ticks[3];
    // The first call makes the graph.
    for (int i = 0; i < 3; i++) {
        steps[i] = -replanner.effort.steps;
        replan_begin(&replanner, &bot,
                     (SearchOptions){.move_ticks = 6,
                                     .window_ticks = 9,
                                     .stall_steps = 30000,
                                     .ahead_ticks = 120,
                                     .samples_windows = i == 2});
        while (!replan_work(&replanner))
            continue;
        assert_true(replanner.search.succeeded);
        steps[i] += replanner.effort.steps;
        end_ticks[i] = replanner.route.end_tick;
    }
    assert_int_equal(end_ticks[2], end_ticks[1]);
    assert_between((double)steps[2] / (double)steps[1], 0, 0.6);
    replanner_free(&replanner);
}

static ModelPlayer player;
static Replanner planner;

static void start_rehearsal(BotDevice device, const char *drawing)
{
    const Level *level = trial_start(drawing)->level;
    planner = (Replanner){0};
    replanner_start(&planner, level);
    model_player_start(&player, level, &planner, (ModelOptions){.device = device});
}

static void end_rehearsal(void)
{
    model_player_free(&player);
    replanner_free(&planner);
    player = (ModelPlayer){0};
}

static void assert_rehearsed(BotDevice device, const char *drawing)
{
    start_rehearsal(device, drawing);
    while (!model_player_work(&player))
        continue;
    assert_true(player.bot.world.won);
    end_rehearsal();
}

TEST(a_plan_does_not_end_just_before_a_danger_nor_in_one_that_a_shield_puts_off)
{
    assert_rehearsed(DEVICE_EXACT_KEYS, ".................................\n"
                                        ".................................\n"
                                        "P..z...........................@.\n"
                                        "######lllllllllllllllll##########\n"
                                        "#################################\n");
    assert_rehearsed(DEVICE_TIMED_KEYS, "..................................\n"
                                        "P..z............................@.\n"
                                        "######llllllllllllllllll##########\n"
                                        "##################################\n");
}

TEST(a_fall_with_no_way_back_is_no_escape_from_a_bomb)
{
    assert_rehearsed(DEVICE_EXACT_KEYS, "...............x.P.\n"
                                        ".....#%%%##########\n"
                                        ".....#%%%##########\n"
                                        ".....#.@.##########\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        ".....##############\n"
                                        "###################\n");
}

TEST(a_restart_forgets_that_the_model_player_was_stuck)
{
    start_rehearsal(DEVICE_TIMED_KEYS, BARE_FLOOR);
    while (!player.restarts) {
        player.inputs_here = 1000;
        player.failures = 3;
        assert_false(model_player_work(&player));
    }
    assert_int_equal(player.inputs_here + player.failures, 0);
    assert_int_equal(player.new_place_tick, player.bot.world.tick);
    end_rehearsal();
}

TEST(a_fall_with_no_way_out_is_not_planned_again_at_each_tick)
{
    start_rehearsal(DEVICE_TIMED_KEYS,
                    "#P#@\n#.##\n#.##\n#.##\n#.##\n#.##\n#.##\n#.##\n#.##\n#.##\n#.##\n#.##\n");
    int plans = 0;
    for (int approach = -1; !player.has_just_died; model_player_work(&player)) {
        plans += player.approach == 0 && approach != 0;
        approach = player.approach;
    }
    assert_between(plans, 1, 8);
    end_rehearsal();
}

TEST(after_a_death_in_rehearsal_a_plan_is_played_just_as_it_was_made)
{
    start_rehearsal(DEVICE_TIMED_KEYS,
                    "goal: coins\n"
                    "...o....o....o....o....o....o....o....o....o....o....o....o...\n"
                    "..............................................................\n"
                    "..............................................................\n"
                    "P...w...........................w...........................w.\n"
                    "##################.....#######################.....###########\n");
    player.bot.world.deaths = 1;
    while (!model_player_work(&player))
        assert_false(player.has_just_died);
    assert_true(player.bot.world.won);
    end_rehearsal();
}

TEST(a_start_in_the_air_ends_however_it_falls)
{
    assert_between(rate("P\n@\n", (RateOptions){0}).difficulty, 1, 1);
    assert_false(rate("#P#@\n#.##\n", (RateOptions){0}).is_rated);
}
