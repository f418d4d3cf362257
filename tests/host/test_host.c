#include "host/arrival.h"
#include "host/log.h"
#include "host/ranking.h"
#include "store/best_run.h"
#include "support/scratch.h"
#include "support/sprint.h"
#include "support/test.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *folder;
static uint64_t campaign[2];

static void use_folder(const char *name)
{
    folder = scratch_path(name);
    for (int i = 0; i < COUNT_OF(campaign); i++)
        campaign[i] = sprint_identity(i);
}

// `key` may be NULL.
static HostVerdict arrive(Host *host, const char *player, const char *key)
{
    char auth_info[80];
    snprintf(auth_info, sizeof auth_info, key ? "publickey ssh-ed25519 %s\n" : "password%s\n",
             key ? key : "");
    *host = (Host){.folder = folder,
                   .visitor = visitor_of(player, text_of(auth_info), text_of("")),
                   .store = store_open_guest()};
    for (int i = 0; i < COUNT_OF(campaign); i++)
        catalogue_add(&host->installed, listing_of(LISTING_CAMPAIGN, campaign[i], text_of("sprint"),
                                                   text_of("Sprint")));
    return host_arrive(host).verdict;
}

static void leave(Host *host)
{
    store_close(host->store);
    host_leave(host);
}

static void load_board(const Host *host, uint64_t identity, Board *board)
{
    Roster roster;
    assert_true(host_load_roster(host, &roster));
    assert_true(ranking_load_board(host, &roster, identity, board));
    roster_free(&roster);
}

// The names in order, each followed by a space.
static const char *names_on(const Host *host, uint64_t identity)
{
    static char names[200];
    Board board;
    load_board(host, identity, &board);
    names[0] = '\0';
    for (int i = 0, used = 0; i < board.count; i++)
        used += snprintf(names + used, sizeof names - (size_t)used, "%s ", board.entries[i].name);
    board_free(&board);
    return names;
}

TEST(names_cannot_carry_escapes_or_path_parts)
{
    const char *const bad[] = {"",    "..",     "a/b",         "a.b", "-rf",
                               "a b", "a\033c", "caf\xc3\xa9", "a\n", "a23456789012345678901"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_non_null(name_fault(text_of(bad[i])));
    assert_null(name_fault(text_of("A-2_4567890123456789")));
}

TEST(a_key_chooses_a_name_once_and_comes_back_to_its_progress)
{
    use_folder("returning");
    Host host;
    assert_int_equal(arrive(&host, NULL, "AAAA"), HOST_OK);
    assert_true(host_needs_nickname(&host));
    assert_int_equal(host_join(&host, "../x").verdict, HOST_BAD_NAME);
    assert_int_equal(host_join(&host, "Ada").verdict, HOST_OK);
    assert_true(sprint_submit(host.store, 0, 0));
    store_set(host.store, SETTING_SOUND, 1);
    leave(&host);
    assert_int_equal(arrive(&host, NULL, "AAAA"), HOST_OK);
    assert_false(host_needs_nickname(&host));
    assert_string_equal(host.member.name, "Ada");
    assert_true(store_has_cleared(host.store, "sprint-0"));
    assert_int_equal(store_settings(host.store)->values[SETTING_SOUND], 1);
    leave(&host);
}

TEST(nobody_can_take_a_name_or_its_progress)
{
    use_folder("names");
    Host ada, other;
    arrive(&ada, NULL, "AAAA");
    host_join(&ada, "Ada");
    sprint_submit(ada.store, 0, 0);
    assert_int_equal(arrive(&other, "Ada", NULL), HOST_BAD_NAME);
    leave(&other);
    assert_int_equal(arrive(&other, "bob", "AAAA"), HOST_OK);
    assert_false(store_has_cleared(other.store, "sprint-0"));
    leave(&other);
    arrive(&other, NULL, "aaaa");
    assert_int_equal(host_join(&other, "aDA").verdict, HOST_BAD_NAME);
    assert_int_equal(host_join(&other, "Bob").verdict, HOST_BAD_NAME);
    assert_false(store_has_cleared(other.store, "sprint-0"));
    leave(&other);
    leave(&ada);
}

TEST(a_lost_roster_does_not_hand_old_folders_to_new_players)
{
    use_folder("lost");
    Host host;
    arrive(&host, "ada", NULL);
    sprint_submit(host.store, 0, 0);
    leave(&host);
    unlink(scratch_path("lost/roster"));
    arrive(&host, "bob", NULL);
    assert_false(store_has_cleared(host.store, "sprint-0"));
    assert_string_equal(names_on(&host, campaign[0]), "");
    leave(&host);
}

TEST(a_guest_plays_and_saves_nothing)
{
    use_folder("guest");
    Host host;
    assert_int_equal(arrive(&host, NULL, NULL), HOST_OK);
    assert_false(host_needs_nickname(&host));
    assert_true(sprint_submit(host.store, 0, 0));
    store_set(host.store, SETTING_SOUND, 1);
    assert_string_equal(names_on(&host, campaign[0]), "");
    leave(&host);
    assert_int_equal(folder_size(folder), 0);
    assert_true(folder_remove(folder));
}

TEST(boards_rank_by_time_then_by_who_was_first_and_keep_the_runs)
{
    use_folder("boards");
    Host ada, bob;
    arrive(&ada, "ada", NULL);
    arrive(&bob, "bob", NULL);
    sprint_submit(ada.store, 0, 9);
    sprint_submit(bob.store, 0, 5);
    sprint_submit(ada.store, 0, 5);
    assert_string_equal(names_on(&ada, campaign[0]), "bob ada ");
    sprint_submit(ada.store, 0, 4);
    assert_string_equal(names_on(&bob, campaign[0]), "ada bob ");
    assert_string_equal(names_on(&bob, ranking_total_identity(&bob)), "");
    sprint_submit(bob.store, 1, 0);

    Board board;
    load_board(&ada, ranking_total_identity(&ada), &board);
    assert_int_equal(board.count, 1);
    assert_int_equal(board.entries[0].keys, KEYS_EXACT);
    int ticks = 0;
    for (int i = 0; i < COUNT_OF(campaign); i++) {
        Replay run;
        assert_true(ranking_load_run(&ada, board.entries[0].player, campaign[i], &run, NULL));
        ticks += run.result.ticks;
        replay_free(&run);
    }
    assert_int_equal(board.entries[0].ticks, ticks);
    board_free(&board);
    leave(&ada);
    leave(&bob);
}

TEST(a_damaged_board_is_logged_and_left_and_the_run_is_entered_once_it_is_gone)
{
    use_folder("damaged");
    Host host;
    arrive(&host, "ada", NULL);
    sprint_submit(host.store, 0, 9);
    char name[PATH_SIZE];
    path_print(name, "damaged/boards/%016" PRIx64, campaign[0]);
    const char *path = scratch_write(name, "tildehop-board: 2\n");
    sprint_submit(host.store, 0, 0);
    assert_contains(store_take_message(host.store), "could not put it on the board");
    assert_string_equal(scratch_read(path), "tildehop-board: 2\n");
    assert_contains(scratch_read(scratch_path("damaged/log")), "newer");
    unlink(path);
    store_set_flag(host.store, "any-save");
    assert_string_equal(names_on(&host, campaign[0]), "ada ");
    leave(&host);
}

TEST(a_run_that_missed_its_boards_is_entered_by_the_next_visitor_whoever_it_is)
{
    use_folder("absent");
    Host host;
    arrive(&host, "ada", NULL);
    const char *obstacle = scratch_write("absent/boards", "");
    sprint_submit(host.store, 0, 0);
    sprint_submit(host.store, 1, 0);
    leave(&host);
    unlink(obstacle);

    // While the player's lock is held, a run may be about to change.
    int lock = folder_lock(scratch_path("absent/players/1"));
    arrive(&host, NULL, NULL);
    assert_string_equal(names_on(&host, campaign[0]), "");
    leave(&host);
    folder_unlock(lock);
    arrive(&host, NULL, NULL);
    assert_string_equal(names_on(&host, campaign[0]), "ada ");
    assert_string_equal(names_on(&host, campaign[1]), "ada ");
    assert_string_equal(names_on(&host, ranking_total_identity(&host)), "ada ");
    assert_int_equal(rmdir(scratch_path("absent/pending")), 0);
    leave(&host);
}

TEST(a_player_at_the_quota_can_replace_a_run_but_not_add_one)
{
    use_folder("quota");
    Host host;
    arrive(&host, "ada", NULL);
    sprint_submit(host.store, 0, 40);
    const char *filler = scratch_write("quota/players/1/best/filler", "");
    assert_int_equal(truncate(filler, RUN_MEBIBYTES_PER_PLAYER << 20), 0);
    assert_true(sprint_submit(host.store, 0, 0));
    assert_null(store_take_message(host.store));
    sprint_submit(host.store, 1, 0);
    assert_contains(store_take_message(host.store), "Cannot save");
    assert_string_equal(names_on(&host, campaign[1]), "");
    leave(&host);
}

TEST(many_sessions_joining_and_winning_at_once_lose_no_record)
{
    enum { PLAYERS = 12 };
    use_folder("crowd");
    Host host;
    for (int i = 0; i < PLAYERS; i++) {
        if (fork() != 0)
            continue;
        const char name[] = {(char)('a' + i), '\0'};
        arrive(&host, name, NULL);
        sprint_submit(host.store, 0, 50);
        sprint_submit(host.store, 0, i);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    arrive(&host, NULL, NULL);
    assert_string_equal(names_on(&host, campaign[0]), "a b c d e f g h i j k l ");
    leave(&host);
}

TEST(sessions_killed_while_saving_leave_every_saved_time_on_a_sound_board)
{
    use_folder("killed");
    for (int round = 0; round < 8; round++) {
        const char name[] = {(char)('a' + round), '\0'};
        int started[2];
        assert_int_equal(pipe(started), 0);
        Host host;
        pid_t session = fork();
        assert_true(session >= 0);
        if (session == 0) {
            arrive(&host, name, NULL);
            sprint_submit(host.store, 0, 1000);
            close(started[1]);
            for (int wait_ticks = 999; wait_ticks > 0; wait_ticks--)
                sprint_submit(host.store, 0, wait_ticks);
            _exit(0);
        }
        close(started[1]);
        char nothing;
        assert_int_equal(read(started[0], &nothing, 1), 0);
        close(started[0]);
        usleep(300 * round); // only to move the kill about; any moment must do
        kill(session, SIGKILL);
        waitpid(session, NULL, 0);

        arrive(&host, NULL, NULL);
        char own[PATH_SIZE];
        member_folder(folder, round + 1, own);
        assert_int_equal(board_peek_ticks(folder, campaign[0], round + 1),
                         best_run_ticks(own, campaign[0]));
        leave(&host);

        assert_int_equal(arrive(&host, name, NULL), HOST_OK);
        Board board;
        load_board(&host, campaign[0], &board);
        assert_int_equal(board.count, round + 1);
        assert_int_equal(board.entries[board_place(&board, host.member.number)].ticks,
                         store_record(host.store, campaign[0]).best_ticks);
        assert_null(store_take_message(host.store));
        board_free(&board);
        leave(&host);
    }
}

// As if the session had been killed, or the write had failed, before that file was replaced.
TEST(whichever_files_missed_a_win_the_next_visit_brings_all_into_line_with_the_run)
{
    enum { RUN, PROGRESS, BOARD, TOTAL, FILES };
    for (int missed = 1; missed < 1 << FILES; missed++) {
        scratch_remove(scratch_path("mended"));
        use_folder("mended");
        Host host;
        arrive(&host, "ada", NULL);
        char names[FILES][PATH_SIZE] = {[PROGRESS] = "mended/players/1/progress"};
        best_run_path("mended/players/1", campaign[0], names[RUN]);
        board_path("mended", campaign[0], names[BOARD]);
        board_path("mended", ranking_total_identity(&host), names[TOTAL]);
        sprint_submit(host.store, 1, 0);
        sprint_submit(host.store, 0, 30);
        int ticks = store_record(host.store, campaign[0]).best_ticks - (missed & 1 << RUN ? 0 : 30);
        const char *before[FILES];
        for (int i = 0; i < FILES; i++)
            before[i] = scratch_read(scratch_path(names[i]));
        sprint_submit(host.store, 0, 0);
        leave(&host);
        for (int i = 0; i < FILES; i++)
            if (missed & 1 << i)
                scratch_write(names[i], before[i]);

        arrive(&host, "ada", NULL);
        assert_int_equal(store_record(host.store, campaign[0]).best_ticks, ticks);
        int flawless = store_record(host.store, campaign[0]).flawless_ticks;
        assert_true(flawless == 0 || flawless >= ticks);
        assert_int_equal(board_peek_ticks(folder, campaign[0], 1), ticks);
        assert_int_equal(board_peek_ticks(folder, ranking_total_identity(&host), 1),
                         ticks + store_record(host.store, campaign[1]).best_ticks);
        assert_int_equal(sprint_submit(host.store, 0, 10), missed & 1 << RUN);
        leave(&host);
    }
}

TEST(a_full_log_is_set_aside_once_and_logging_keeps_errno)
{
    use_folder("logged");
    errno = EWOULDBLOCK;
    host_log_errno(folder, "log in a folder that is missing");
    assert_int_equal(errno, EWOULDBLOCK);
    assert_true(folder_make(folder));
    assert_int_equal(truncate(scratch_write("logged/log", "old"), 1 << 20), 0);
    host_log(folder, "last");
    host_log(folder, "first");
    assert_string_equal(scratch_read(scratch_path("logged/log.old")), "old");
    assert_contains(scratch_read(scratch_path("logged/log")), "first");
}
