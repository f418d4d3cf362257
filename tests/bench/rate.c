// The model player over the campaign: what timed keys cost against exact ones, and how long a
// rating takes.
#include "rate/rating.h"

#include "format/folder.h"
#include "format/level_text.h"
#include "support/figure.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { MOST_LEVELS = 100, WORLDS = 5, WORLD_LEVELS = 8 }; // the last of a world is its B-side

typedef struct {
    double deaths[2], seconds[2]; // on timed keys, and on exact ones
    double cpu_seconds[MOST_LEVELS], difficulties[MOST_LEVELS];
    int count, unrated, fair;
} Totals;

static void add_level(Totals *totals, const char *path)
{
    Level level = {0};
    level_load(path, (Text){0}, &level, &(Faults){0});
    clock_t began = clock();
    Rating timed = rate_level(&level, (RateOptions){0});
    totals->difficulties[totals->count] = timed.difficulty;
    totals->cpu_seconds[totals->count++] = (double)(clock() - began) / CLOCKS_PER_SEC;
    Rating exact = rate_level(&level, (RateOptions){.has_exact_keys = true, .proves_fair = true});
    totals->fair += exact.is_fair;
    totals->unrated += !timed.is_rated + !exact.is_rated;
    for (int i = 0; i < 2 && timed.is_rated && exact.is_rated; i++) {
        totals->deaths[i] += (i ? exact : timed).deaths;
        totals->seconds[i] += (i ? exact : timed).seconds;
    }
    level_free(&level);
}

static void report_worlds(double *difficulties)
{
    double last_mean = 0, last_median = 0, least_rise = INFINITY, worst_spike = 0;
    for (int world = 0; world < WORLDS; world++, difficulties += WORLD_LEVELS) {
        double mean = 0, most = 0;
        printf("  World %d:", world + 1);
        for (int i = 0; i < WORLD_LEVELS - 1; i++) {
            printf(" %.1f", difficulties[i]);
            mean += difficulties[i] / (WORLD_LEVELS - 1);
            most = max_double(most, difficulties[i]);
        }
        double median = figure_median(difficulties, WORLD_LEVELS - 1);
        printf("; mean %.1f; median %.1f; B-side %.1f\n", mean, median,
               difficulties[WORLD_LEVELS - 1]);
        least_rise = min_double(least_rise, min_double(mean - last_mean, median - last_median));
        worst_spike = max_double(worst_spike, most - mean);
        last_mean = mean;
        last_median = median;
    }
    figure_at_least("Least rise in a world's mean or median", least_rise, 0.1);
    figure_at_most("Most that a level is above its world's mean", worst_spike, 2, NULL, NAN);
}

int main(void)
{
    static Totals totals;
    PathList paths = {0};
    if (!path_list_add_levels(&paths, "levels/campaign", false, &(Faults){0}))
        return 1;
    for (int i = 0; i < min_int(paths.count, MOST_LEVELS); i++)
        add_level(&totals, paths.items[i]);
    path_list_free(&paths);

    printf(
        "The model player on %d levels: timed keys %.1f deaths and %.0f s, exact %.1f and %.0f\n",
        totals.count, totals.deaths[0], totals.seconds[0], totals.deaths[1], totals.seconds[1]);
    report_worlds(totals.difficulties);
    figure_at_most("Ratings that failed", totals.unrated, 0, NULL, NAN);
    figure_at_least("Proved fair", totals.fair, totals.count);
    figure_at_most("Deaths, timed over exact", totals.deaths[0] / totals.deaths[1], 1.25, NULL,
                   NAN);
    // Far below 1, it would show a model that is clumsy on exact keys, and not good timed keys.
    figure_at_least("The same", totals.deaths[0] / totals.deaths[1], 0.4);
    figure_at_most("Time, timed over exact", totals.seconds[0] / totals.seconds[1], 1.15, NULL,
                   NAN);
    figure_at_most("Median CPU for a rating, s", figure_median(totals.cpu_seconds, totals.count), 1,
                   NULL, NAN);
    figure_at_most("Worst CPU, s", totals.cpu_seconds[totals.count - 1], 1, NULL, NAN);
    return figure_exit_status();
}
