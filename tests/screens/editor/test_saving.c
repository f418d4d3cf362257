#include "screens/editor/workshop.h"

#include <sys/stat.h>
#include <unistd.h>

#define OLD "P..@\n####\n"
#define MINE "Po.@\n####\n"
#define THEIRS "P.$@\n####\n"
#define EDIT PTY_RIGHT "o"

static const char *file_text(const Workshop *workshop)
{
    return scratch_read(workshop->editor.source.path);
}

static Workshop *reopen(const Workshop *workshop)
{
    return workshop_open(workshop->editor.source.path);
}

static Workshop *killed_while_editing(void)
{
    Workshop *workshop = workshop_new(OLD);
    desk_type(workshop->desk, EDIT);
    desk_wait(workshop->desk, 20);
    return reopen(workshop);
}

TEST(saving_keeps_the_mode_and_the_link)
{
    scratch_use_as_home();
    const char *target = scratch_write("target.level", OLD), *link = scratch_path("link.level");
    assert_int_equal(chmod(target, 0640) | symlink(target, link), 0);
    workshop_saved_after(workshop_open(link), EDIT);
    struct stat status;
    assert_string_equal(scratch_read(target), MINE);
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(target, &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(leaving_asks_only_if_there_are_unsaved_changes)
{
    Workshop *workshop = workshop_new(OLD);
    desk_type(workshop->desk, EDIT CTRL_U CTRL_Q);
    assert_null(workshop->desk->app.top);

    workshop = reopen(workshop);
    desk_type(workshop->desk, EDIT CTRL_Q "c");
    assert_non_null(workshop->desk->app.top);
    desk_wait(workshop->desk, 100);
    desk_type(workshop->desk, CTRL_Q "n");
    assert_null(workshop->desk->app.top);
    assert_string_equal(file_text(workshop), OLD);

    workshop = reopen(workshop);
    assert_false(desk_shows(workshop->desk, "Recover"));
    desk_type(workshop->desk, EDIT CTRL_Q "y");
    assert_null(workshop->desk->app.top);
    assert_string_equal(file_text(workshop), MINE);
}

TEST(a_file_changed_on_disk_is_overwritten_only_when_asked)
{
    Workshop *workshop = workshop_new(OLD);
    scratch_write("edited.level", THEIRS);
    assert_string_equal(workshop_saved_after(workshop, EDIT), THEIRS);
    assert_contains(desk_screen(workshop->desk), "changed on disk");
    desk_type(workshop->desk, "\r" CTRL_Q "y");
    assert_string_equal(file_text(workshop), THEIRS);
    desk_type(workshop->desk, "o");
    assert_string_equal(file_text(workshop), MINE);
}

TEST(loading_the_changed_file_can_be_undone)
{
    Workshop *workshop = workshop_new(OLD);
    scratch_write("edited.level", THEIRS);
    assert_string_equal(workshop_saved_after(workshop, EDIT CTRL_S "l"), THEIRS);
    assert_string_equal(workshop_saved_after(workshop, CTRL_U), MINE);
}

TEST(work_lost_to_a_kill_is_offered_until_it_is_saved)
{
    Workshop *workshop = killed_while_editing();
    assert_contains(desk_screen(workshop->desk), "Recover it?");
    desk_type(workshop->desk, ESC);
    assert_null(workshop->desk->app.top);
    workshop = reopen(workshop);
    assert_string_equal(workshop_saved_after(workshop, "y"), MINE);
    assert_false(desk_shows(reopen(workshop)->desk, "Recover it?"));
}

TEST(recovered_work_can_be_thrown_away)
{
    Workshop *workshop = killed_while_editing();
    assert_string_equal(workshop_saved_after(workshop, "n"), OLD);
    assert_false(desk_shows(reopen(workshop)->desk, "Recover it?"));
}

TEST(recovered_work_does_not_silently_replace_a_newer_file)
{
    Workshop *workshop = killed_while_editing();
    scratch_write("edited.level", THEIRS);
    workshop = reopen(workshop);
    assert_string_equal(workshop_saved_after(workshop, "y"), THEIRS);
    assert_contains(desk_screen(workshop->desk), "changed on disk");
}

TEST(a_save_that_fails_says_so_and_does_not_quit)
{
    scratch_use_as_home();
    assert_int_equal(mkdir(scratch_path("fleeting"), 0700), 0);
    Workshop *workshop = workshop_open(scratch_path("fleeting/new.level"));
    assert_int_equal(rmdir(scratch_path("fleeting")), 0);
    desk_type(workshop->desk, EDIT CTRL_Q "y");
    assert_contains(desk_screen(workshop->desk), "Not saved: No such file");
}

static void assert_refused(const char *path, const char *why)
{
    Editor editor;
    assert_false(editor_load(&editor, path, (Text){0}));
    assert_contains(editor.document.faults.list[0].message, why);
    editor_free(&editor);
}

TEST(what_cannot_be_edited_is_refused_at_once)
{
    assert_refused(scratch_path("."), "not a regular file");
    assert_refused(scratch_path("no/such.level"), "cannot create it");
    assert_refused(scratch_write("wide.level", "\xff\xfeP"), "UTF-16");
}

TEST(a_level_is_built_played_recovered_and_saved_in_a_terminal)
{
    scratch_use_as_home();
    const PtyOptions options = {.args = {"--edit", scratch_path("built.level")}};
    Pty *pty = pty_start(&options);
    pty_expect(pty, "Finishable and fair");
    pty_send(pty, PTY_RIGHT "o$@");
    pty_expect(pty, "air at 7,");
    pty_send(pty, CTRL_P);
    pty_hold_until(pty, PTY_RIGHT, "You finished it");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = pty_start(&options);
    pty_expect(pty, "Recover it?");
    pty_send(pty, "y" CTRL_S);
    pty_expect(pty, "Saved.");
    pty_send(pty, CTRL_Q);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    assert_contains(scratch_read(options.args[1]), "\n..Po$@...");
}
