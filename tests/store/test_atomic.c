#include "format/text.h"
#include "store/atomic.h"
#include "store/folders.h"
#include "support/scratch.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool put(const char *path, const char *contents)
{
    Text text = text_of(contents);
    return atomic_write(path, write_text, &text);
}

TEST(a_file_keeps_its_mode_and_its_symlink)
{
    const char *real = scratch_write("real", "old"), *link = scratch_path("link");
    assert_int_equal(chmod(real, 0640), 0);
    assert_int_equal(symlink("real", link), 0);
    assert_true(put(link, "new"));
    assert_string_equal(scratch_read(real), "new");
    struct stat file;
    assert_int_equal(lstat(link, &file), 0);
    assert_true(S_ISLNK(file.st_mode));
    assert_int_equal(stat(real, &file), 0);
    assert_int_equal(file.st_mode & 0777, 0640);
}

TEST(a_dangling_symlink_gets_its_file_and_a_loop_is_refused)
{
    assert_int_equal(symlink(scratch_path("later"), scratch_path("dangling")), 0);
    assert_true(put(scratch_path("dangling"), "here"));
    assert_string_equal(scratch_read(scratch_path("later")), "here");
    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    assert_false(put(scratch_path("loop"), "never"));
    assert_int_equal(errno, ELOOP);
}

TEST(a_missing_folder_or_a_folder_in_the_way_sets_errno)
{
    assert_false(put(scratch_path("nowhere/file"), "x"));
    assert_int_equal(errno, ENOENT);
    assert_true(folder_make(scratch_path("a/folder")));
    assert_false(put(scratch_path("a/folder"), "x"));
    assert_int_equal(errno, EISDIR);
}

TEST(a_pipe_is_written_to_and_not_replaced)
{
    const char *path = scratch_path("pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    assert_true(put(path, "through"));
    char got[16] = "";
    assert_int_equal(read(reader, got, sizeof got), 7);
    assert_string_equal(got, "through");
    close(reader);
}

TEST(standard_output_that_is_a_file_keeps_what_was_printed_around_it)
{
    const char *path = scratch_path("output");
    fflush(stdout);
    int before = dup(STDOUT_FILENO), file = open(path, O_WRONLY | O_CREAT, 0600);
    dup2(file, STDOUT_FILENO);
    printf("one ");
    bool written = put("/dev/stdout", "two ");
    printf("three");
    fflush(stdout);
    dup2(before, STDOUT_FILENO);
    close(before);
    close(file);
    assert_true(written);
    assert_string_equal(scratch_read(path), "one two three");
}

TEST(xdg_variables_count_only_when_absolute)
{
    char path[PATH_SIZE];
    setenv("XDG_STATE_HOME", "/var/state", 1);
    assert_true(folder_find(FOLDER_STATE, path));
    assert_string_equal(path, "/var/state/tildehop");
    setenv("XDG_STATE_HOME", "relative", 1);
    assert_true(folder_find(FOLDER_STATE, path));
    assert_contains(path, "/.local/state/tildehop");
}

TEST(a_file_could_be_written_only_where_its_draft_could)
{
    const char *link = scratch_path("astray");
    assert_int_equal(symlink("missing/file", link), 0);
    assert_false(atomic_could_write(link));
    assert_true(atomic_could_write(scratch_path("new")));
    assert_true(atomic_could_write("/dev/null"));
    assert_false(atomic_could_write("/"));
    assert_false(atomic_could_write(""));
}

static void write_around_another(FILE *out, const void *other)
{
    fputs("outer", out);
    assert_true(atomic_write_locked(other, write_string, "inner"));
}

TEST(two_files_in_one_folder_can_be_written_at_once_under_different_locks)
{
    const char *outer = scratch_path("outer"), *inner = scratch_path("inner");
    assert_true(atomic_write_locked(outer, write_around_another, inner));
    assert_string_equal(scratch_read(outer), "outer");
    assert_string_equal(scratch_read(inner), "inner");
}
