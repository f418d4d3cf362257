// Processor time that real play takes, in real time: wake-ups and cold caches count.
#include "support/autoplay.h"
#include "support/figure.h"

#include <math.h>
#include <stdio.h>

enum { SECONDS = 15 };

static double percent(PlayCost cost)
{
    return 100 * cost.cpu_seconds / cost.seconds;
}

static void compare(int width, int height, double most_ratio)
{
    PlayCosts costs = autoplay_compare(
        (AutoplayOptions){.width = width, .height = height, .real_seconds = SECONDS});
    printf("CPU over the first %d s of each of 1.0.0's levels, %dx%d\n", SECONDS, width, height);
    figure_at_most("% of a core", percent(costs.now), NAN, "1.0.0", percent(costs.baseline));
    figure_at_most("as a share of 1.0.0's", percent(costs.now) / percent(costs.baseline),
                   most_ratio, NULL, 0);
}

int main(void)
{
    compare(80, 24, 0.8);
    compare(160, 48, 0.6);
    return figure_exit_status();
}
