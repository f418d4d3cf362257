#include "cli/solve.h"

#include "cli/options.h"
#include "cli/solve_excerpt.h"
#include "format/level_text.h"
#include "format/replay.h"
#include "store/atomic.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    PROGRESS_STEPS = 1000000, // between reports; a quick search makes none
    PROGRESS_COLUMNS = 60,
    MAX_COINS_NAMED = 100,
};

static void search(Solver *solver)
{
    const Outcome *outcome = solver_outcome(solver);
    bool shows_progress = isatty(STDERR_FILENO), has_shown = false;
    while (!solver_advance(solver, PROGRESS_STEPS)) {
        if (!shows_progress)
            continue;
        char line[PROGRESS_COLUMNS];
        snprintf(line, sizeof line, "%s: %lld million steps", outcome->doing,
                 (long long)(outcome->steps / 1000000));
        fprintf(stderr, "%-*s\r", PROGRESS_COLUMNS, line);
        has_shown = true;
    }
    if (has_shown)
        fprintf(stderr, "%*s\r", PROGRESS_COLUMNS, "");
}

static void name_missed_coins(const char *path, const Level *level, const Outcome *outcome)
{
    for (int i = 0; i < min_int(outcome->missed_coin_count, MAX_COINS_NAMED); i++) {
        Spot coin = outcome->missed_coins[i];
        print_line(stderr, "%s: cannot reach the %s at %d,%d", path,
                   tile_table[level_tile(level, coin.x, coin.y)].name, coin.x + 1, coin.y + 1);
    }
    if (outcome->missed_coin_count > MAX_COINS_NAMED)
        print_line(stderr, "%s: nor %d more", path, outcome->missed_coin_count - MAX_COINS_NAMED);
    if (*outcome->why)
        print_line(stderr, "%s: %s; a bigger --budget may reach more", path, outcome->why);
}

static int report(const char *path, const Level *level, const Outcome *outcome)
{
    bool is_impossible = outcome->verdict == VERDICT_IMPOSSIBLE;
    if (outcome->verdict == VERDICT_SOLVED)
        print_line(stdout, "%s: solved ticks=%d", path, outcome->route.ticks);
    else
        print_line(stdout, "%s: %s (%s)", path, is_impossible ? "impossible" : "undecided",
                   outcome->why);
    // So that the two streams keep their order in one pipe.
    fflush(stdout);
    if (outcome->verdict == VERDICT_SOLVED) {
        name_missed_coins(path, level, outcome);
        return outcome->missed_coin_count ? EXIT_UNDECIDED : EXIT_FINE;
    }
    solve_print_excerpt(level, outcome, stderr);
    return is_impossible ? EXIT_BAD_FILE : EXIT_UNDECIDED;
}

typedef struct {
    Replay replay;
    const Level *level;
} Recording;

static void write_recording(FILE *out, const void *context)
{
    const Recording *recording = context;
    replay_write(&recording->replay, recording->level, out);
}

static bool record(const char *path, const Level *level, const Outcome *outcome)
{
    Recording recording = {.replay = {.tape = outcome->route, .keys = KEYS_SOLVER}, .level = level};
    bool written = replay_complete(&recording.replay, level) &&
                   atomic_write(path, write_recording, &recording);
    if (!written)
        print_line(stderr, "%s: cannot write the replay: %s", path, strerror(errno));
    path_free(&recording.replay.path);
    return written;
}

static int solve_file(const char *path, Text legend, SolveOptions options, const char *record_path)
{
    Level level = {0};
    Faults faults = {0};
    Solver *solver = NULL;
    int status = EXIT_BAD_FILE;
    if (level_load(path, legend, &level, &faults) && !(solver = solver_new(&level, NULL, options)))
        faults_add(&faults, 0, 0, "out of memory");
    faults_print(&faults, path, stderr);
    if (solver) {
        search(solver);
        status = report(path, &level, solver_outcome(solver));
        if (record_path && !record(record_path, &level, solver_outcome(solver)))
            status = EXIT_BAD_FILE;
    }
    solver_free(solver);
    level_free(&level);
    return status;
}

int solve_command(const PathList *levels, Text legend, SolveOptions options,
                  const char *record_path)
{
    int worst = EXIT_FINE;
    for (int i = 0; i < levels->count; i++)
        worst =
            exit_status_worse(worst, solve_file(levels->paths[i], legend, options, record_path));
    return worst;
}
