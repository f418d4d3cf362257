// tildehop --solve: a verdict line for each level on stdout, and all else on stderr.
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/record.h"
#include "cli/solve_excerpt.h"
#include "format/print.h"
#include "format/replay.h"

enum {
    PROGRESS_STEPS = 1000000, // between reports; a quick search makes none
    MAX_COINS_NAMED = 100,
};

static void search(Solver *solver)
{
    const Outcome *outcome = solver_outcome(solver);
    while (!solver_advance(solver, PROGRESS_STEPS))
        progress_show(outcome->doing, outcome->steps);
    progress_end();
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

static int report(const char *path, const Level *level, const Outcome *outcome, bool is_fair)
{
    bool is_impossible = outcome->verdict == VERDICT_IMPOSSIBLE;
    if (outcome->verdict == VERDICT_SOLVED)
        print_line(stdout, "%s: solved ticks=%d%s", path, outcome->route.ticks,
                   is_fair ? " fair" : "");
    else
        print_line(stdout, "%s: %s (%s)", path, is_impossible ? "impossible" : "undecided",
                   outcome->why);
    // So that the two streams keep their order in one pipe.
    fflush(stdout);
    for (int i = 0; i < outcome->remark_count; i++)
        print_line(stderr, "%s: %s", path, outcome->remarks[i].text);
    if (outcome->verdict == VERDICT_SOLVED) {
        name_missed_coins(path, level, outcome);
        return outcome->missed_coin_count ? EXIT_UNDECIDED : EXIT_FINE;
    }
    solve_print_excerpt(level, outcome, stderr);
    return is_impossible ? EXIT_FAILED : EXIT_UNDECIDED;
}

static int record(const char *path, const Level *level, const Outcome *outcome)
{
    Recorder recorder = {.path = path};
    Replay run = {.tape = outcome->route, .keys = KEYS_SOLVER};
    bool is_held = recorder_offer(&recorder, &run, level, outcome->verdict == VERDICT_SOLVED);
    return is_held ? record_finish(&recorder) : exit_out_of_memory();
}

static int solve_level(const NamedLevel *named, const Options *options)
{
    const Level *level = named->level;
    SolveOptions solve = options->solve;
    solve.explains = true;
    Solver *solver = solver_new(level, NULL, solve);
    if (!solver)
        return exit_out_of_memory();
    if (!level->tile_counts[TILE_START])
        print_line(stderr, "%s: the start is not marked, so it is at %d,%d", named->label,
                   level->start.x + 1, level->start.y + 1);
    search(solver);
    int status = report(named->label, level, solver_outcome(solver), solve.fair);
    if (options->record)
        status = exit_status_worse(status, record(options->record, level, solver_outcome(solver)));
    solver_free(solver);
    return status;
}

int solve_command(const Options *options, const LevelFiles *files)
{
    return level_files_run(files, options, solve_level);
}
