// Levels named on the command line, from the first key to the win screen.
#include "game/attempt.h"
#include "screens/course.h"
#include "support/headless.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char first[] = "title: First\npar: 2\n.P..o....@\n##########\n";
static const char second[] = "title: Second\n.P......@\n#########\n";
static const char pit[] = "title: Pit\n.P.........@\n####lll#####\n";

static Stage stages[2];
static Recorder recorder;

static Headless *play_with(Store *store, const char *a, const char *b)
{
    const char *texts[] = {a, b}, *names[] = {"a.level", "b.level"};
    int count = b ? 2 : 1;
    for (int i = 0; i < count; i++)
        assert_true(
            stage_load(&stages[i], scratch_write(names[i], texts[i]), (Text){0}, &(Faults){0}));
    Headless *headless = headless_new(store);
    assert_true(course_open(&headless->app, stages, count, &recorder));
    return headless;
}

static Headless *play(const char *level)
{
    return play_with(store_open_guest(), level, NULL);
}

static void finish(Headless *headless)
{
    headless_free(headless);
    for (int i = 0; i < COUNT_OF(stages); i++)
        stage_free(&stages[i]);
    free(recorder.text);
    recorder = (Recorder){0};
}

static void run_until(Headless *headless, const char *text)
{
    headless_press(headless, K_RIGHT);
    headless_expect(headless, text);
    headless_release(headless, K_RIGHT);
}

static int best_ticks(const Headless *headless)
{
    return store_record(headless->app.store, level_identity(&stages[0].level)).best_ticks;
}

static int hero_column(Headless *headless)
{
    const char *screen = headless_screen(headless), *hero = strchr(screen, '~');
    assert_non_null(hero);
    return (int)(hero - screen) % (headless->canvas.width + 1);
}

TEST(a_portal_leads_on_and_the_last_to_a_win_screen_that_can_be_left)
{
    Headless *headless = play_with(store_open_guest(), first, second);
    run_until(headless, "Second");
    assert_contains(headless_screen(headless), "level 2 of 2");
    run_until(headless, "You win!");
    assert_contains(headless_screen(headless), "2 of 2");
    assert_contains(headless_screen(headless), "1 platinum");
    headless_type(headless, " ");
    assert_non_null(headless->app.top);
    headless_type(headless, "q");
    assert_null(headless->app.top);
    finish(headless);
}

TEST(q_pauses_and_a_second_q_quits)
{
    Headless *headless = play(first);
    headless_type(headless, "q");
    assert_contains(headless_screen(headless), "again to quit");
    assert_int_equal(app_advance(&headless->app, headless->now_ms), APP_SLEEPS);
    headless_type(headless, "Q");
    assert_null(headless->app.top);
    finish(headless);
}

static void hold_typed(Headless *headless, const char *key, int delay_ms, int interval_ms,
                       const char *shown)
{
    for (int stroke = 0; stroke < 10; stroke++) {
        headless_type(headless, key);
        headless_wait(headless, stroke ? interval_ms : delay_ms);
        assert_contains(headless_screen(headless), shown);
    }
    headless_wait(headless, 1000);
    assert_contains(headless_screen(headless), shown);
}

TEST(a_held_command_key_acts_once)
{
    const KeyTiming keyboards[] = {{660, 40}, {500, 30}, {500, 83}, {250, 33}};
    for (int i = 0; i < COUNT_OF(keyboards); i++) {
        Headless *headless = play(first);
        int delay_ms = keyboards[i].delay_ms, interval_ms = keyboards[i].interval_ms;
        hold_typed(headless, "p", delay_ms, interval_ms, "Paused");
        hold_typed(headless, "p", delay_ms, interval_ms, "p pause");
        hold_typed(headless, "q", delay_ms, interval_ms, "again to quit");
        hold_typed(headless, "?", delay_ms, interval_ms, "Timed keys");
        assert_int_equal(app_advance(&headless->app, headless->now_ms), APP_SLEEPS);
        finish(headless);
    }
}

TEST(a_second_press_of_a_command_key_counts_whenever_it_comes)
{
    for (int gap_ms = 0; gap_ms < 1000; gap_ms += 70) {
        Headless *headless = play(first);
        headless_type(headless, "p");
        headless_wait(headless, gap_ms);
        headless_type(headless, "pq");
        assert_contains(headless_screen(headless), "again to quit");
        headless_wait(headless, gap_ms);
        headless_type(headless, "q");
        headless_wait(headless, 100);
        assert_null(headless->app.top);
        finish(headless);
    }
}

TEST(a_pause_stops_the_clock_and_lets_go_of_the_keys)
{
    Headless *headless = play(first);
    int column = hero_column(headless);
    headless_press(headless, K_RIGHT);
    app_interrupt(&headless->app);
    headless_wait(headless, 30000);
    headless_type(headless, "\033");
    headless_wait(headless, 1100);
    assert_contains(headless_screen(headless), "0:01");
    assert_int_equal(hero_column(headless), column);
    finish(headless);
}

TEST(checkpoint_keeps_the_clock_and_starting_over_does_not)
{
    Headless *headless = play(pit);
    run_until(headless, "deaths 1");
    headless_expect(headless, "0:03");
    headless_type(headless, "r");
    headless_wait(headless, 100);
    assert_contains(headless_screen(headless), "0:03");
    headless_type(headless, "\177");
    assert_contains(headless_screen(headless), "0:00");
    assert_contains(headless_screen(headless), "deaths 0");
    finish(headless);
}

TEST(several_deaths_bring_an_offer_of_the_route)
{
    Headless *headless = play(pit);
    run_until(headless, "deaths 3");
    assert_false(headless_shows(headless, "Stuck?"));
    run_until(headless, "Stuck?");
    headless_type(headless, "g");
    headless_expect(headless, "the way]");
    headless_expect(headless, "Right");
    assert_true(headless_shows(headless, "Hold:") || headless_shows(headless, "Press:"));
    assert_false(headless_shows(headless, "tick") || headless_shows(headless, "careful"));
    headless_expect(headless, "won");
    headless_type(headless, "q");
    assert_contains(headless_screen(headless), "deaths 4");
    assert_int_equal(best_ticks(headless), 0);
    finish(headless);
}

TEST(the_best_run_comes_back_as_a_ghost)
{
    Headless *headless = play(first);
    run_until(headless, "You win!");
    headless_type(headless, "r");
    headless_wait(headless, 500);
    assert_true(headless_shows(headless, "oo"));
    store_set(headless->app.store, SETTING_GHOST, 0);
    headless_wait(headless, 20);
    assert_false(headless_shows(headless, "oo"));
    finish(headless);
}

static long ghost_place(Headless *headless)
{
    const char *screen = headless_screen(headless), *ghost = strstr(screen, "oo");
    return ghost ? ghost - screen : -1;
}

TEST(a_ghost_asks_for_a_frame_only_when_it_changes_the_picture)
{
    Headless *headless = play("theme: plain\n\n.P..................@\n#####################\n");
    run_until(headless, "You win!");
    headless_type(headless, "r");
    headless_wait(headless, 100);
    int still_ticks = 0, moves = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        long before = ghost_place(headless);
        headless->now_ms = app_advance(&headless->app, headless->now_ms);
        app_advance(&headless->app, headless->now_ms);
        bool is_still = !headless->app.has_changed;
        bool moved = ghost_place(headless) != before;
        assert_false(is_still && moved);
        still_ticks += is_still;
        moves += moved;
    }
    assert_true(moves > 30);
    assert_true(still_ticks > TICKS_PER_SECOND);
    finish(headless);
}

TEST(an_assisted_run_wins_but_sets_no_record)
{
    const Setting assists[] = {SETTING_NO_HARM, SETTING_SPEED_PERCENT};
    for (int i = 0; i < COUNT_OF(assists); i++) {
        Store *store = store_open_guest();
        store_set(store, assists[i], 50);
        Headless *headless = play_with(store, i ? first : ".P..^^..@\n#########\n", NULL);
        assert_contains(headless_screen(headless), "assist");
        run_until(headless, "set no record");
        assert_int_equal(best_ticks(headless), 0);
        assert_contains(recorder.text, i ? "assist: slowed" : "assist: no-harm");
        finish(headless);
    }
}

TEST(a_recorded_win_is_not_replaced_by_a_run_that_was_given_up)
{
    Headless *headless = play(first);
    run_until(headless, "You win!");
    headless_type(headless, "r");
    headless_wait(headless, 200);
    app_quit(&headless->app);
    assert_contains(recorder.text, "result: won");
    assert_contains(recorder.text, "keys: exact");
    finish(headless);
}

TEST(the_bell_is_off_until_m)
{
    Headless *headless = play(first);
    headless_type(headless, " ");
    headless_wait(headless, 2000);
    assert_false(headless->app.ring_bell);
    headless_type(headless, "m");
    headless->app.ring_bell = false;
    headless_type(headless, " ");
    headless_wait(headless, 100);
    assert_true(headless->app.ring_bell);
    finish(headless);
}

TEST(the_first_guessed_run_teaches_the_brake)
{
    Headless *headless =
        play(".P..............................@\n#################################\n");
    for (int ms = 0; ms < 900; ms += 30) {
        if (ms == 0 || ms >= 500)
            headless_type(headless, PTY_RIGHT);
        headless_wait(headless, 30);
    }
    headless_type(headless, " ");
    headless_expect(headless, "Press Down to brake");
    headless_expect(headless, "You win!");
    assert_near(app_setting(&headless->app, SETTING_KEY_DELAY_MS), 510, 20);
    finish(headless);
}

TEST(a_changed_file_is_reloaded_with_the_player_in_place)
{
    Headless *headless = play(".P...#...@\n##########\n");
    headless_press(headless, K_RIGHT);
    headless_wait(headless, 1000);
    headless_release(headless, K_RIGHT);
    int column = hero_column(headless);
    scratch_write("a.level", ".P...#?..@\n##########\n\n");
    headless_expect(headless, "a.level:1:7: unknown tile '?'");
    scratch_write("a.level", "title: Mended\n.P.......@\n##########\n");
    headless_expect(headless, "Mended");
    assert_false(headless_shows(headless, "unknown tile"));
    assert_near(hero_column(headless), column, 1);
    run_until(headless, "set no record");
    finish(headless);
}

TEST(a_save_that_changes_only_words_leaves_the_run_whole)
{
    Headless *headless = play(first);
    run_until(headless, "score 10");
    scratch_write("a.level", "title: Renamed\nsign 1: Hi\n.P..o1...@\n##########\n");
    headless_expect(headless, "Renamed");
    assert_contains(headless_screen(headless), "score 10");
    run_until(headless, "You win!");
    assert_true(best_ticks(headless) > 0);
    assert_contains(recorder.text, "result: won");
    finish(headless);
}

TEST(a_change_that_keeps_the_size_and_date_is_still_seen)
{
    Headless *headless = play("title: Old\n.P..@\n#####\n");
    const struct timespec dates[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    assert_int_equal(utimensat(AT_FDCWD, stages[0].path, dates, 0), 0);
    headless_wait(headless, 400);
    // Again and again, since the file system's clock may not have moved on.
    for (int tries = 0; tries < 2000 && !headless_shows(headless, "New"); tries++) {
        utimensat(AT_FDCWD, scratch_write("a.level", "title: New\n.P..@\n#####\n"), dates, 0);
        headless_wait(headless, 400);
    }
    assert_contains(headless_screen(headless), "New");
    finish(headless);
}

TEST(a_recorded_win_is_on_disk_before_the_game_ends)
{
    Headless *headless = play(first);
    recorder.path = scratch_write("run.replay", "");
    run_until(headless, "You win!");
    Replay replay;
    Level level;
    assert_true(replay_load(recorder.path, &replay, &level, &(Faults){0}));
    assert_true(replay.result.won);
    replay_free(&replay);
    level_free(&level);
    finish(headless);
}

TEST(a_reload_never_leaves_the_player_in_a_wall)
{
    Headless *headless = play(".P...#...@\n##########\n");
    int start = hero_column(headless);
    headless_press(headless, K_RIGHT);
    headless_wait(headless, 1000);
    headless_release(headless, K_RIGHT);
    scratch_write("a.level", "title: Filled\n.P..##...@\n##########\n");
    headless_expect(headless, "Filled");
    assert_int_equal(hero_column(headless), start);
    finish(headless);
}

TEST(help_shows_the_key_mode_the_keys_and_the_gallery)
{
    Headless *headless = play(first);
    headless_type(headless, "?");
    assert_contains(headless_screen(headless), "Timed keys");
    for (Action action = 0; action < ACTION_COUNT; action++)
        assert_contains(headless_screen(headless), action_table[action].help);
    headless->app.reports_releases = true;
    assert_contains(headless_screen(headless), "Exact keys");
    static const char *const pages[] = {"Big coin", "Dash  e", "Fireball", "Spring"};
    for (int page = 0; page < COUNT_OF(pages); page++) {
        headless_type(headless, PTY_RIGHT);
        assert_contains(headless_screen(headless), pages[page]);
    }
    finish(headless);
}

TEST(help_in_the_smallest_window_still_has_the_whole_lesson_and_every_key)
{
    Headless *headless = play(first);
    assert_true(canvas_resize(&headless->canvas, 40, 12));
    headless_type(headless, "?");
    assert_contains(headless_screen(headless), "Tap back to shorten a jump.");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!headless_shows(headless, action_table[action].help))
            headless_type(headless, PTY_RIGHT);
        assert_contains(headless_screen(headless), action_table[action].help);
    }
    finish(headless);
}

TEST(a_rebound_key_works_shows_and_is_saved)
{
    scratch_use_as_home();
    Headless *headless = play_with(store_open_local(), first, NULL);
    // Pause, Settings, Keys, "go right".
    headless_type(headless, "p" PTY_UP PTY_UP "\r" PTY_UP "\r" PTY_DOWN "\re");
    assert_contains(headless_screen(headless), "e Right d l");
    finish(headless);

    headless = play_with(store_open_local(), first, NULL);
    assert_contains(headless_screen(headless), "Left e run");
    headless_press(headless, 'e');
    headless_expect(headless, "You win!");
    finish(headless);
}

// 0 is an interrupt, and 1 a stopped process.
static void stop_the_clock(Headless *headless, int way)
{
    static const char *const keys[] = {"", "", "p", "q", "?"};
    headless_wait(headless, 100);
    headless_type(headless, keys[way]);
    if (way == 0)
        app_interrupt(&headless->app);
    headless->now_ms += 2000;
    if (way != 1)
        headless_type(headless, "\x1b");
    headless_wait(headless, 100);
}

TEST(a_sixth_pause_of_any_kind_makes_a_run_assisted_after_a_warning)
{
    for (int way = 0; way < 5; way++) {
        for (int pauses = FREE_PAUSES; pauses <= FREE_PAUSES + 1; pauses++) {
            Headless *headless = play(first);
            for (int i = 1; i <= pauses; i++) {
                stop_the_clock(headless, way);
                assert_int_equal(headless_shows(headless, "One more makes this run assisted"),
                                 i == FREE_PAUSES);
            }
            run_until(headless, "You win!");
            assert_int_equal(best_ticks(headless) > 0, pauses == FREE_PAUSES);
            finish(headless);
        }
    }
}

TEST(many_short_stalls_are_slow_motion_but_rare_ones_are_not)
{
    for (int between_ms = 50; between_ms <= 5000; between_ms *= 100) {
        Headless *headless = play(first);
        for (int i = 0; i < 20; i++) {
            headless_wait(headless, between_ms);
            headless->now_ms += 300;
        }
        assert_int_equal(headless_shows(headless, "[assist]"), between_ms == 50);
        finish(headless);
    }
}

TEST(the_pause_menu_counts_pauses_until_the_run_starts_over)
{
    Headless *headless = play(first);
    stop_the_clock(headless, 2);
    headless_type(headless, "p");
    assert_contains(headless_screen(headless), "Pause 2 of 5");
    headless_type(headless, "\x7f");
    headless_wait(headless, 1000);
    headless_type(headless, "p");
    assert_contains(headless_screen(headless), "Pause 1 of 5");
    finish(headless);
}

TEST(a_sign_names_the_player_s_own_keys)
{
    Headless *headless =
        play("sign 1: {Dash}, {{jump}}, {fly}, {} {left\n.P1......@\n##########\n");
    assert_contains(headless_screen(headless), "e, {Space}, {fly}, {} {left");
    assert_true(bindings_add(&headless->app.bindings, ACTION_JUMP, 'e'));
    assert_contains(headless_screen(headless), "v, {e}, {fly}");
    finish(headless);
}

TEST(the_win_screen_of_one_level_counts_no_levels)
{
    Headless *headless = play(first);
    run_until(headless, "You win!");
    assert_contains(headless_screen(headless), "**** platinum");
    assert_false(headless_shows(headless, "Levels"));
    finish(headless);
}
