// Levels named on the command line, from the first key to the win screen.
#include "screens/course.h"
#include "support/desk.h"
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

static Desk *play_with(Store *store, const char *a, const char *b)
{
    const char *texts[] = {a, b}, *names[] = {"a.level", "b.level"};
    int count = b ? 2 : 1;
    for (int i = 0; i < count; i++)
        assert_true(
            stage_load(&stages[i], scratch_write(names[i], texts[i]), (Text){0}, &(Faults){0}));
    Desk *desk = desk_new(store);
    assert_true(course_open(&desk->app, stages, count, &recorder));
    return desk;
}

static Desk *play(const char *level)
{
    return play_with(store_open_guest(), level, NULL);
}

static void finish(Desk *desk)
{
    desk_free(desk);
    for (int i = 0; i < COUNT_OF(stages); i++)
        stage_free(&stages[i]);
    free(recorder.text);
    recorder = (Recorder){0};
}

static void run_until(Desk *desk, const char *text)
{
    desk_press(desk, K_RIGHT);
    desk_expect(desk, text);
    desk_release(desk, K_RIGHT);
}

static int best_ticks(const Desk *desk)
{
    return store_record(desk->app.store, level_identity(&stages[0].level)).best_ticks;
}

static int hero_column(Desk *desk)
{
    const char *screen = desk_screen(desk), *hero = strchr(screen, '~');
    assert_non_null(hero);
    return (int)(hero - screen) % (desk->canvas.width + 1);
}

TEST(a_portal_leads_on_and_the_last_to_a_win_screen_that_can_be_left)
{
    Desk *desk = play_with(store_open_guest(), first, second);
    run_until(desk, "Second");
    assert_contains(desk_screen(desk), "level 2 of 2");
    run_until(desk, "You win!");
    assert_contains(desk_screen(desk), "2 of 2");
    assert_contains(desk_screen(desk), "1 gold");
    desk_type(desk, " ");
    assert_non_null(desk->app.top);
    desk_type(desk, "q");
    assert_null(desk->app.top);
    finish(desk);
}

TEST(q_pauses_and_a_second_q_quits)
{
    Desk *desk = play(first);
    desk_type(desk, "q");
    assert_contains(desk_screen(desk), "again to quit");
    assert_int_equal(app_advance(&desk->app, desk->now_ms), APP_SLEEPS);
    desk_type(desk, "Q");
    assert_null(desk->app.top);
    finish(desk);
}

static void hold_typed(Desk *desk, const char *key, int delay_ms, int interval_ms,
                       const char *shown)
{
    for (int stroke = 0; stroke < 10; stroke++) {
        desk_type(desk, key);
        desk_wait(desk, stroke ? interval_ms : delay_ms);
        assert_contains(desk_screen(desk), shown);
    }
    desk_wait(desk, 1000);
    assert_contains(desk_screen(desk), shown);
}

TEST(a_held_command_key_acts_once)
{
    const KeyTiming keyboards[] = {{660, 40}, {500, 30}, {500, 83}, {250, 33}};
    for (int i = 0; i < COUNT_OF(keyboards); i++) {
        Desk *desk = play(first);
        int delay_ms = keyboards[i].delay_ms, interval_ms = keyboards[i].interval_ms;
        hold_typed(desk, "p", delay_ms, interval_ms, "Paused");
        hold_typed(desk, "p", delay_ms, interval_ms, "p pause");
        hold_typed(desk, "q", delay_ms, interval_ms, "again to quit");
        hold_typed(desk, "?", delay_ms, interval_ms, "Timed keys");
        assert_int_equal(app_advance(&desk->app, desk->now_ms), APP_SLEEPS);
        finish(desk);
    }
}

TEST(a_second_press_of_a_command_key_counts_whenever_it_comes)
{
    for (int gap_ms = 0; gap_ms < 1000; gap_ms += 70) {
        Desk *desk = play(first);
        desk_type(desk, "p");
        desk_wait(desk, gap_ms);
        desk_type(desk, "pq");
        assert_contains(desk_screen(desk), "again to quit");
        desk_wait(desk, gap_ms);
        desk_type(desk, "q");
        desk_wait(desk, 100);
        assert_null(desk->app.top);
        finish(desk);
    }
}

TEST(a_pause_stops_the_clock_and_lets_go_of_the_keys)
{
    Desk *desk = play(first);
    int column = hero_column(desk);
    desk_press(desk, K_RIGHT);
    app_interrupt(&desk->app);
    desk_wait(desk, 30000);
    desk_type(desk, "\033");
    desk_wait(desk, 1100);
    assert_contains(desk_screen(desk), "0:01");
    assert_int_equal(hero_column(desk), column);
    finish(desk);
}

TEST(checkpoint_keeps_the_clock_and_starting_over_does_not)
{
    Desk *desk = play(pit);
    run_until(desk, "deaths 1");
    desk_expect(desk, "0:03");
    desk_type(desk, "r");
    desk_wait(desk, 100);
    assert_contains(desk_screen(desk), "0:03");
    desk_type(desk, "\177");
    assert_contains(desk_screen(desk), "0:00");
    assert_contains(desk_screen(desk), "deaths 0");
    finish(desk);
}

TEST(several_deaths_bring_an_offer_of_the_route)
{
    Desk *desk = play(pit);
    run_until(desk, "deaths 3");
    assert_false(desk_shows(desk, "Stuck?"));
    run_until(desk, "Stuck?");
    desk_type(desk, "g");
    desk_expect(desk, "the way]");
    desk_expect(desk, "won");
    desk_type(desk, "q");
    assert_contains(desk_screen(desk), "deaths 4");
    assert_int_equal(best_ticks(desk), 0);
    finish(desk);
}

TEST(the_best_run_comes_back_as_a_ghost)
{
    Desk *desk = play(first);
    run_until(desk, "You win!");
    desk_type(desk, "r");
    desk_wait(desk, 500);
    char *with_ghost = strdup(desk_screen(desk));
    store_set(desk->app.store, SETTING_GHOST, 0);
    assert_string_not_equal(desk_screen(desk), with_ghost);
    free(with_ghost);
    finish(desk);
}

static long ghost_place(Desk *desk)
{
    const char *screen = desk_screen(desk), *ghost = strstr(screen, "oo");
    return ghost ? ghost - screen : -1;
}

TEST(a_ghost_asks_for_a_frame_only_when_it_changes_the_picture)
{
    Desk *desk = play("theme: plain\n\n.P..................@\n#####################\n");
    run_until(desk, "You win!");
    desk_type(desk, "r");
    desk_wait(desk, 100);
    int still_ticks = 0, moves = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        long before = ghost_place(desk);
        desk->now_ms = app_advance(&desk->app, desk->now_ms);
        app_advance(&desk->app, desk->now_ms);
        bool is_still = !desk->app.has_changed;
        bool moved = ghost_place(desk) != before;
        assert_false(is_still && moved);
        still_ticks += is_still;
        moves += moved;
    }
    assert_true(moves > 30);
    assert_true(still_ticks > TICKS_PER_SECOND);
    finish(desk);
}

TEST(an_assisted_run_wins_but_sets_no_record)
{
    const Setting assists[] = {SETTING_NO_HARM, SETTING_SPEED_PERCENT};
    for (int i = 0; i < COUNT_OF(assists); i++) {
        Store *store = store_open_guest();
        store_set(store, assists[i], 50);
        Desk *desk = play_with(store, i ? first : ".P..^^..@\n#########\n", NULL);
        assert_contains(desk_screen(desk), "assist");
        run_until(desk, "set no record");
        assert_int_equal(best_ticks(desk), 0);
        assert_contains(recorder.text, i ? "assist: slowed" : "assist: no-harm");
        finish(desk);
    }
}

TEST(a_recorded_win_is_not_replaced_by_a_run_that_was_given_up)
{
    Desk *desk = play(first);
    run_until(desk, "You win!");
    desk_type(desk, "r");
    desk_wait(desk, 200);
    app_quit(&desk->app);
    assert_contains(recorder.text, "result: won");
    assert_contains(recorder.text, "keys: exact");
    finish(desk);
}

TEST(the_bell_is_off_until_m)
{
    Desk *desk = play(first);
    desk_type(desk, " ");
    desk_wait(desk, 2000);
    assert_false(desk->app.ring_bell);
    desk_type(desk, "m");
    desk->app.ring_bell = false;
    desk_type(desk, " ");
    desk_wait(desk, 100);
    assert_true(desk->app.ring_bell);
    finish(desk);
}

TEST(the_first_guessed_run_teaches_the_brake)
{
    Desk *desk = play(".P..............................@\n#################################\n");
    for (int ms = 0; ms < 900; ms += 30) {
        if (ms == 0 || ms >= 500)
            desk_type(desk, PTY_RIGHT);
        desk_wait(desk, 30);
    }
    desk_type(desk, " ");
    desk_expect(desk, "Press Down to brake");
    desk_expect(desk, "You win!");
    assert_near(app_setting(&desk->app, SETTING_KEY_DELAY_MS), 510, 20);
    finish(desk);
}

TEST(a_changed_file_is_reloaded_with_the_player_in_place)
{
    Desk *desk = play(".P...#...@\n##########\n");
    desk_press(desk, K_RIGHT);
    desk_wait(desk, 1000);
    desk_release(desk, K_RIGHT);
    int column = hero_column(desk);
    scratch_write("a.level", ".P...#z..@\n##########\n\n");
    desk_expect(desk, "a.level:1:7: unknown tile 'z'");
    scratch_write("a.level", "title: Mended\n.P.......@\n##########\n");
    desk_expect(desk, "Mended");
    assert_false(desk_shows(desk, "unknown tile"));
    assert_near(hero_column(desk), column, 1);
    run_until(desk, "set no record");
    finish(desk);
}

TEST(a_save_that_changes_only_words_leaves_the_run_whole)
{
    Desk *desk = play(first);
    run_until(desk, "score 10");
    scratch_write("a.level", "title: Renamed\nsign 1: Hi\n.P..o1...@\n##########\n");
    desk_expect(desk, "Renamed");
    assert_contains(desk_screen(desk), "score 10");
    run_until(desk, "You win!");
    assert_true(best_ticks(desk) > 0);
    assert_contains(recorder.text, "result: won");
    finish(desk);
}

TEST(a_change_that_keeps_the_size_and_date_is_still_seen)
{
    Desk *desk = play("title: Old\n.P..@\n#####\n");
    const struct timespec dates[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    assert_int_equal(utimensat(AT_FDCWD, stages[0].path, dates, 0), 0);
    desk_wait(desk, 400);
    // Again and again, since the file system's clock may not have moved on.
    for (int tries = 0; tries < 2000 && !desk_shows(desk, "New"); tries++) {
        utimensat(AT_FDCWD, scratch_write("a.level", "title: New\n.P..@\n#####\n"), dates, 0);
        desk_wait(desk, 400);
    }
    assert_contains(desk_screen(desk), "New");
    finish(desk);
}

TEST(a_recorded_win_is_on_disk_before_the_game_ends)
{
    Desk *desk = play(first);
    recorder.path = scratch_write("run.replay", "");
    run_until(desk, "You win!");
    Replay replay;
    Level level;
    assert_true(replay_load(recorder.path, &replay, &level, &(Faults){0}));
    assert_true(replay.result.won);
    replay_free(&replay);
    level_free(&level);
    finish(desk);
}

TEST(a_reload_never_leaves_the_player_in_a_wall)
{
    Desk *desk = play(".P...#...@\n##########\n");
    int start = hero_column(desk);
    desk_press(desk, K_RIGHT);
    desk_wait(desk, 1000);
    desk_release(desk, K_RIGHT);
    scratch_write("a.level", "title: Filled\n.P..##...@\n##########\n");
    desk_expect(desk, "Filled");
    assert_int_equal(hero_column(desk), start);
    finish(desk);
}

TEST(help_shows_the_key_mode_the_keys_and_every_tile)
{
    Desk *desk = play(first);
    desk_type(desk, "?");
    assert_contains(desk_screen(desk), "Timed keys");
    for (Action action = 0; action < ACTION_COUNT; action++)
        assert_contains(desk_screen(desk), action_table[action].help);
    desk->app.reports_releases = true;
    assert_contains(desk_screen(desk), "Exact keys");
    for (Tile tile = TILE_BLOCK; tile <= TILE_SIGN; tile++) {
        char entry[80];
        snprintf(entry, sizeof entry, "%s %s", tile == TILE_SIGN ? "sign" : tile_table[tile].name,
                 tile_table[tile].help);
        if (!desk_shows(desk, entry))
            desk_type(desk, PTY_RIGHT);
        assert_contains(desk_screen(desk), entry);
    }
    finish(desk);
}

TEST(help_in_the_smallest_window_still_has_the_whole_lesson_and_every_key)
{
    Desk *desk = play(first);
    assert_true(canvas_resize(&desk->canvas, 40, 12));
    desk_type(desk, "?");
    assert_contains(desk_screen(desk), "the other direction brakes.");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!desk_shows(desk, action_table[action].help))
            desk_type(desk, PTY_RIGHT);
        assert_contains(desk_screen(desk), action_table[action].help);
    }
    finish(desk);
}

TEST(a_rebound_key_works_shows_and_is_saved)
{
    scratch_use_as_home();
    Desk *desk = play_with(store_open_local(), first, NULL);
    // Pause, Settings, Keys, "go right".
    desk_type(desk, "p" PTY_UP PTY_UP "\r" PTY_UP "\r" PTY_DOWN "\re");
    assert_contains(desk_screen(desk), "e Right d l");
    finish(desk);

    desk = play_with(store_open_local(), first, NULL);
    assert_contains(desk_screen(desk), "Left e run");
    desk_press(desk, 'e');
    desk_expect(desk, "You win!");
    finish(desk);
}
