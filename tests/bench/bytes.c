// Bytes that real play sends, over every level of the campaign.
#include "support/autoplay.h"
#include "support/figure.h"

#include <math.h>
#include <stdio.h>

static double per_column(PlayCost cost)
{
    return cost.bytes / cost.columns;
}

static void compare(AutoplayOptions options, double most_per_column, double most_ratio)
{
    PlayCosts costs = autoplay_compare(options);
    printf("Bytes over 1.0.0's campaign, %s, %dx%d%s\n", options.term, options.width,
           options.height, options.lean ? ", --lean" : "");
    figure_at_most("a column", per_column(costs.now), most_per_column, "1.0.0",
                   per_column(costs.baseline));
    figure_at_most("in all, as a share of 1.0.0's", costs.now.bytes / costs.baseline.bytes,
                   most_ratio, NULL, 0);
    figure_at_most("CPU with no waits, as a share of 1.0.0's",
                   costs.now.cpu_seconds / costs.baseline.cpu_seconds, NAN, NULL, 0);
}

int main(int argument_count, char **arguments)
{
    (void)arguments;
    compare((AutoplayOptions){.term = "xterm-256color", .width = 80, .height = 24}, 385, 0.8);
    if (argument_count > 1)
        compare((AutoplayOptions){.term = "xterm-256color", .width = 160, .height = 48}, NAN, NAN);
    return figure_exit_status();
}
