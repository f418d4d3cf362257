// Runs each test file in a process of its own, several at once, since pty tests mostly wait.
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_SUITES = 200, MAX_TESTS = 100, AT_ONCE = 7, SUITE_SECONDS = 1500 };

// A suite exits with this plus its failures; any other end is a crash or a sanitizer's report.
enum { EXIT_COUNTED = 100 };

typedef struct {
    const char *file;
    struct CMUnitTest tests[MAX_TESTS];
    int count;
    pid_t process;
    FILE *output;
} Suite;

static Suite suites[MAX_SUITES];
static int suite_count;

void test_register(const char *file, const char *name, CMUnitTestFunction function)
{
    if (suite_count == 0 || strcmp(suites[suite_count - 1].file, file) != 0) {
        if (suite_count == MAX_SUITES)
            abort();
        suites[suite_count++].file = file;
    }
    Suite *suite = &suites[suite_count - 1];
    if (suite->count == MAX_TESTS)
        abort();
    suite->tests[suite->count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

static void keep_matching(Suite *suite, const char *text)
{
    int kept = 0;
    for (int i = 0; i < suite->count; i++)
        if (strstr(suite->file, text) || strstr(suite->tests[i].name, text))
            suite->tests[kept++] = suite->tests[i];
    suite->count = kept;
}

static void start(Suite *suite)
{
    fflush(stdout);
    suite->output = tmpfile();
    suite->process = suite->output ? fork() : -1;
    if (suite->process < 0) {
        perror(suite->file);
        exit(1);
    }
    if (suite->process > 0)
        return;
    dup2(fileno(suite->output), STDOUT_FILENO);
    dup2(fileno(suite->output), STDERR_FILENO);
    alarm(SUITE_SECONDS);
    scratch_use_as_home();
    exit(EXIT_COUNTED +
         _cmocka_run_group_tests(suite->file, suite->tests, (size_t)suite->count, NULL, NULL));
}

// Waits for one suite to end, and returns its failures.
static int finish_one(void)
{
    int status = 0;
    pid_t ended = wait(&status);
    Suite *suite = suites;
    while (suite->process != ended)
        suite++;
    int failed = suite->count;
    if (WIFEXITED(status) && WEXITSTATUS(status) >= EXIT_COUNTED &&
        WEXITSTATUS(status) <= EXIT_COUNTED + suite->count)
        failed = WEXITSTATUS(status) - EXIT_COUNTED;
    rewind(suite->output);
    for (int c; failed && (c = getc(suite->output)) != EOF;)
        putchar(c);
    fclose(suite->output);
    printf("%-4s %s (%d)\n", failed ? "FAIL" : "ok", suite->file, suite->count);
    return failed;
}

int main(int argc, char **argv)
{
    int total = 0, failed = 0, running = 0;
    for (Suite *suite = suites; suite < suites + suite_count; suite++) {
        keep_matching(suite, argc > 1 ? argv[1] : "");
        if (suite->count == 0)
            continue;
        if (running == AT_ONCE)
            failed += finish_one();
        else
            running++;
        total += suite->count;
        start(suite);
    }
    while (running-- > 0)
        failed += finish_one();
    printf("%d passed, %d failed\n", total - failed, failed);
    return failed > 0 || total == 0;
}
