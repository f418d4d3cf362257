// The words of a visitor without a terminal, and the administrator's tasks, by the real program.
#include "game/progress.h"
#include "host/hosting.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/visit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LONGER_SPRINT "title: Sprint\n\nP.o...@\n#######\n"

static const char *says(const char *who, const char *words, const char *input)
{
    Ran ran = hosting_say(who, words, input);
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    return ran.out;
}

static void assert_refused(Ran ran, int status, const char *why)
{
    assert_contains(ran.err, why);
    assert_int_equal(ran.status, status);
    assert_string_equal(ran.out, "");
}

static const char *administers(const char *options)
{
    Ran ran = hosting_administer(options);
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    return ran.out;
}

TEST(any_other_command_is_refused_with_the_list_and_touches_nothing)
{
    hosting_use("never");
    const char *const commands[] = {"sh", "levels; touch ran", "get", "publish my.level"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_refused(hosting_say("ada", commands[i], NULL), 2, "withdraw LEVEL ");
    assert_refused(hosting_say("ada", "publish my.level", NULL), 2, "written \"publish < FILE\"");
    assert_refused(hosting_say("ada", "mosh-server new", NULL), 1, "Connect with ssh");
    assert_int_not_equal(shell("test -e never || test -e ran").status, 0);
}

TEST(a_published_level_is_listed_fetched_ranked_replaced_and_withdrawn)
{
    hosting_use("life");
    assert_contains(says("ada", "publish", "author: Somebody Else\n" VISIT_SPRINT),
                    "published\tsprint\tSprint\t1.");
    assert_string_equal(says("", "get Sprint", NULL),
                        "title: Sprint\nauthor: ada\nP.o..@\n######\n");
    assert_contains(says("", "get hello-world", NULL), "####");
    hosting_win("bob", VISIT_SPRINT, 33);
    assert_contains(says("", "levels liked", NULL), "\t1\t0\t1.00\t");
    scratch_write("record.replay", says("", "run sprint bob", NULL));
    assert_contains(shell("tildehop --verify record.replay").out, "won ticks=60");
    assert_refused(hosting_say("", "run sprint ada", NULL), 1, "ada has no run of sprint");
    // A run is given as it was stored, even if today's rules would not win with its buttons.
    assert_int_equal(
        shell("for run in life/players/*/best/*.replay; do "
              "sed 's/^rules: .*/rules: 1/; s/ right$//' $run > old && mv old $run; done")
            .status,
        0);
    assert_contains(says("", "run sprint bob", NULL),
                    "rules: 1\nkeys: exact\nresult: won ticks=60");

    assert_refused(hosting_say("bob", "publish", VISIT_SPRINT), 1, "here already, as sprint");
    assert_contains(says("ada", "publish", LONGER_SPRINT), "published\tsprint\t");
    hosting_win("cy", LONGER_SPRINT, 0);
    const char *scores = says("", "scores sprint", NULL);
    assert_contains(scores, "sprint\tSprint\t1\tbob\t1.00\t60\texact\tmember\tearlier\t");
    assert_contains(scores, "\t1\tcy\t");
    assert_string_equal(administers("--scores"), scores);
    assert_contains(hosting_log(), "ada published a new version of sprint");
    assert_contains(hosting_log(), "bob set the record on sprint: 1.00 s");

    assert_refused(hosting_say("bob", "withdraw sprint", NULL), 1, "Only its author");
    says("ada", "withdraw sprint", NULL);
    assert_refused(hosting_say("", "get sprint", NULL), 1, "No level is called");
    assert_string_equal(shell("ls life/kept").out, "");
}

TEST(what_cannot_be_published_is_told_why)
{
    hosting_use("refused");
    assert_refused(hosting_say("", "publish", VISIT_SPRINT), 1, "Guests");
    assert_refused(hosting_say("key:AAAA", "publish", VISIT_SPRINT), 1, "join NAME");
    assert_refused(hosting_say("ada", "publish", NULL), 1, "Nothing came");
    assert_refused(hosting_say("ada", "publish", "PP@\n###\n"), 1, "level:1:2: ");
    assert_refused(hosting_say("ada", "publish", "P..###\n###.@#\n######\n"), 1,
                   "cannot be finished");
    assert_refused(
        shell("yes | SSH_ORIGINAL_COMMAND=publish \"$TILDEHOP\" --host refused --player ada"), 1,
        "128 KiB");
}

TEST(a_campaign_level_is_fetched_whole_and_a_replay_may_start_with_a_comment)
{
    hosting_use("fetched");
    scratch_write("got.level", says("", "get hello-world", NULL));
    assert_int_equal(shell("tildehop --check got.level").status, 0);
    assert_contains(
        says("ada", "publish",
             "; my win\n\ntildehop-replay: 1\n[inputs]\n60 right\n[level]\n" VISIT_SPRINT),
        "published\tsprint\t");
}

TEST(titles_and_signs_stay_text_in_all_that_is_printed)
{
    hosting_use("text");
    const char *level =
        "title: ../a\tb \033[2J\xc2\x9b caf\xc3\xa9\nsign 1: \033]0;x\a\n\nP1o..@\n######\n";
    assert_contains(says("ada", "publish", level), "published\ta-b-2j-caf\t../a b ");
    hosting_win("bob", level, 0);
    const char *const printed[] = {says("", "levels", NULL), says("", "scores", NULL),
                                   says("", "get a-b-2j-caf", NULL),
                                   says("", "run a-b-2j-caf", NULL), hosting_log()};
    for (int i = 0; i < COUNT_OF(printed); i++) {
        assert_contains(printed[i], "caf\xc3\xa9");
        assert_null(strpbrk(printed[i], "\033\a\x9b"));
    }
}

TEST(a_code_adds_a_key_once_and_the_administrator_can_add_or_replace_one)
{
    hosting_use("keys");
    assert_refused(hosting_say("key:AAAAa", "join Ad-min_1", NULL), 1, "reserved");
    says("key:AAAAa", "join ada", NULL);
    char link[40];
    snprintf(link, sizeof link, "link %s", says("key:AAAAa", "code", NULL));
    assert_refused(hosting_say("key:AAAAb", "link 1-AAAAA-AAAAA", NULL), 1, "code is wrong");
    assert_contains(says("key:AAAAb", link, NULL), "You are ada");
    assert_refused(hosting_say("key:AAAAc", link, NULL), 1, "code is wrong");
    snprintf(link, sizeof link, "link %s", says("key:AAAAb", "code", NULL));
    shell("touch -t 200001010000 keys/players/1/code");
    assert_refused(hosting_say("key:AAAAc", link, NULL), 1, "minutes old");

    administers("--add-key 'ada=ssh-ed25519 AAAAc== ada@laptop'");
    assert_refused(hosting_say("key:AAAAc==", "join cy", NULL), 1, "already ada");
    assert_refused(hosting_administer("--add-key ada=ada.pub"), 1, "the line in its .pub file");
    snprintf(link, sizeof link, "link %s", says("key:AAAAa", "code", NULL));
    administers("--replace-key 'ada=ssh-ed25519 AAAAd'");
    assert_refused(hosting_say("key:AAAAa", link, NULL), 1, "code is wrong");
    says("key:AAAAd", "code", NULL);
    says("key:AAAAa", "join thief", NULL);
    assert_refused(hosting_administer("--add-key 'ada=ssh-ed25519 AAAAa'"), 1, "already thief's");
}

TEST(the_administrator_hides_a_level_and_deletes_a_run)
{
    hosting_use("moderated");
    says("ada", "publish", VISIT_SPRINT);
    hosting_win("bob", VISIT_SPRINT, 0);
    administers("--hide sprint");
    assert_null(strstr(says("", "levels", NULL), "ada"));
    assert_null(strstr(administers("--scores"), "bob"));
    assert_refused(hosting_say("ada", "publish", LONGER_SPRINT), 1, "hidden");
    assert_refused(hosting_say("ada", "withdraw sprint", NULL), 1, "hidden");
    administers("--unhide sprint");

    administers("--delete-run bob=sprint");
    assert_null(strstr(administers("--scores"), "bob"));
    assert_refused(hosting_administer("--delete-run bob=sprint"), 1, "has no run");
    assert_refused(hosting_administer("--delete-run bob"), 2, "NAME=LEVEL");
    hosting_win("bob", VISIT_SPRINT, 33);
    assert_contains(administers("--scores"), "\tbob\t1.00\t");

    administers("--remove ada");
    assert_string_equal(shell("ls moderated/kept").out, "");
    assert_contains(says("bob", "publish", VISIT_SPRINT), "published\tsprint\t");
}

TEST(a_broken_level_is_logged_once_and_an_edited_one_keeps_its_board)
{
    hosting_use("edited");
    visit_add_level("edited", "a.level", VISIT_SPRINT);
    visit_add_level("edited", "broken.level", "PP@\n###\n");
    says("", "help", NULL);
    hosting_win("ada", VISIT_SPRINT, 33);
    visit_add_level("edited", "a.level", LONGER_SPRINT);
    assert_contains(says("", "scores a", NULL), "\tada\t1.00\t60\texact\textra\tearlier\t");
    says("", "help", NULL);
    const char *const once[] = {"broken.level:1:", "a (Sprint) has changed"};
    for (int i = 0; i < COUNT_OF(once); i++) {
        assert_contains(hosting_log(), once[i]);
        assert_null(strstr(strstr(hosting_log(), once[i]) + 1, once[i]));
    }
    visit_add_level("edited", "a.level", VISIT_SPRINT);
    assert_contains(says("", "scores a", NULL), "\textra\tcurrent\t");
}

TEST(a_run_is_found_by_a_title_of_several_words_and_a_player)
{
    const char *level = "title: A short dash\n\nP..@\n####\n";
    hosting_use("titled");
    visit_add_level("titled", "a.level", level);
    hosting_win("ada", level, 0);
    assert_contains(says("", "run a short dash ada", NULL), "result: won");
    says("bob", "publish", "title: A short dash\n\nP.@\n###\n");
    assert_refused(hosting_say("", "get a short dash", NULL), 1, "such as a or a-short-dash.");
    assert_refused(hosting_say("", "run a-short-dash", NULL), 1, "Nobody has a run");
    assert_refused(hosting_say("", "get daily", NULL), 1, "Nobody here has played a day's");
}

TEST(what_release_1_0_0_stored_opens_whole)
{
    char command[PATH_SIZE];
    path_print(command, "cp -R '%s/tests/released/1.0.0' old",
               getcwd((char[PATH_SIZE]){0}, PATH_SIZE));
    assert_int_equal(shell(command).status, 0);
    assert_int_equal(shell("tildehop --verify old/data/*/best/* old/host/players/*/best/*").status,
                     0);

    setenv("XDG_CONFIG_HOME", scratch_path("old/config"), 1);
    setenv("XDG_DATA_HOME", scratch_path("old/data"), 1);
    Headless *headless = headless_new(store_open_local());
    App *app = &headless->app;
    assert_int_equal(app_setting(app, SETTING_SOUND), 1);
    assert_int_equal(bindings_owner(&app->bindings, 'e'), ACTION_JUMP);
    assert_true(campaign_load(&app->campaign) &&
                progress_is_cleared(&app->campaign, app->store, 0));
    const uint64_t hello_world = 0x1a0ae8a64887ac3b;
    LevelRecord record = store_record(app->store, hello_world);
    assert_true(record.best_ticks == 1666 && record.deaths == 3 && record.score == 400);
    Replay run;
    assert_true(store_best_run(app->store, hello_world, &run));
    replay_free(&run);
    assert_null(store_take_message(app->store));
    headless_free(headless);

    // Its level was edited before the upgrade, so only the runs can say what the board was of.
    hosting_use("old/host");
    visit_add_level("old/host", "sprint.level", LONGER_SPRINT);
    // As if bob's run had never reached the board.
    shell("board=$(echo old/host/boards/*); grep -v player=2 $board > rest; mv rest $board");
    assert_contains(administers("--scores"), "\t2\tbob\t");
    assert_refused(hosting_say("key:AAAAbob", "join x", NULL), 1, "already bob");
    const char *scores = says("ada", "scores sprint", NULL);
    assert_contains(scores, "\t1\tada\t");
    assert_contains(scores, "\t2\tbob\t");
    assert_contains(says("", "get 90880772499b4dcf", NULL), "P.o..@");
    assert_null(strstr(hosting_log(), "fault"));
}
