// Bytes that real play sends, over every level of the campaign.
#include "support/autoplay.h"
#include "support/figure.h"

#include <math.h>
#include <stdio.h>

enum { MOST_BYTES = 385 }; // a column

static double per_column(PlayCost cost)
{
    return cost.bytes / cost.columns;
}

static void report(const char *what, AutoplayOptions options, double most_per_column)
{
    PlayCost cost = autoplay_campaign(options);
    figure_at_most(what, per_column(cost), most_per_column, "a second", cost.bytes / cost.seconds);
}

int main(void)
{
    PlayCosts costs = autoplay_compare((AutoplayOptions){0});
    printf("Bytes over 1.0.0's campaign, 80x24\n");
    figure_at_most("a column", per_column(costs.now), MOST_BYTES, "1.0.0",
                   per_column(costs.baseline));
    figure_at_most("in all, as a share of 1.0.0's", costs.now.bytes / costs.baseline.bytes, 0.8,
                   NULL, 0);
    figure_at_most("CPU with no waits, as a share of 1.0.0's",
                   costs.now.cpu_seconds / costs.baseline.cpu_seconds, NAN, NULL, 0);

    printf("Bytes a column over this campaign\n");
    report("80x24", (AutoplayOptions){0}, MOST_BYTES);
    report("80x24, tmux-256color", (AutoplayOptions){.term = "tmux-256color"}, NAN);
    report("80x24, --lean", (AutoplayOptions){.lean = true}, NAN);
    report("160x48", (AutoplayOptions){.width = 160, .height = 48}, NAN);
    return figure_exit_status();
}
