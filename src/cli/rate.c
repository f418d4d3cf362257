// tildehop --rate: a line for each level on stdout, and all else on stderr.
#include "cli/commands.h"
#include "format/print.h"

#include <unistd.h>

enum {
    PROGRESS_STEPS = 2 * RATE_USUAL_BUDGET_STEPS, // between reports; a usual level makes none
    PROGRESS_COLUMNS = 60,
};

static void play(Rater *rater)
{
    const Rating *rating = rater_rating(rater);
    bool shows_progress = isatty(STDERR_FILENO), has_shown = false;
    while (!rater_advance(rater, PROGRESS_STEPS)) {
        if (!shows_progress)
            continue;
        char line[PROGRESS_COLUMNS];
        snprintf(line, sizeof line, "rating: %d runs, %lld million steps", rating->runs,
                 (long long)(rating->steps / 1000000));
        fprintf(stderr, "%-*s\r", PROGRESS_COLUMNS, line);
        has_shown = true;
    }
    if (has_shown)
        fprintf(stderr, "%*s\r", PROGRESS_COLUMNS, "");
}

static int report(const char *path, const Rating *rating)
{
    Spot at = rating->at;
    if (rating->is_rated)
        print_line(stdout, "%s: difficulty=%.1f deaths=%.1f seconds=%.1f window=%d at=%d,%d", path,
                   rating->difficulty, rating->deaths, rating->seconds, rating->window_ms, at.x + 1,
                   at.y + 1);
    else
        print_line(stdout, "%s: unrated (the model player found no way on from %d,%d; try --solve)",
                   path, at.x + 1, at.y + 1);
    // So that the two streams keep their order in one pipe.
    fflush(stdout);
    return rating->is_rated ? EXIT_FINE : EXIT_UNDECIDED;
}

static int rate_one(const NamedLevel *named, const Options *options)
{
    Rater *rater = rater_new(named->level, options->rate);
    if (!rater)
        return exit_out_of_memory();
    play(rater);
    int status = report(named->label, rater_rating(rater));
    rater_free(rater);
    return status;
}

int rate_command(const Options *options, const LevelFiles *files)
{
    return level_files_run(files, options, rate_one);
}
