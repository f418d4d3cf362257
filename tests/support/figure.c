#include "support/figure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bool any_missed;

static void print_number(double value)
{
    if (isnan(value))
        printf(" %8s", "-");
    else
        printf(" %8.*f", value >= 100 || value == floor(value) ? 0 : value >= 10 ? 1 : 2, value);
}

static void print_figure(const char *what, double value, const char *relation, double target,
                         bool missed)
{
    printf("  %-50s", what);
    print_number(value);
    printf("  %-8s", isnan(target) ? "" : relation);
    print_number(target);
    printf(" %-6s", missed ? "MISSED" : "");
    any_missed |= missed;
}

void figure_at_most(const char *what, double value, double most, const char *baseline_name,
                    double baseline)
{
    print_figure(what, value, "at most", most, value > most);
    if (baseline_name && !isnan(baseline)) {
        print_number(baseline);
        printf(" %s", baseline_name);
    }
    putchar('\n');
    fflush(stdout);
}

void figure_at_least(const char *what, double value, double least)
{
    print_figure(what, value, "at least", least, value < least);
    putchar('\n');
    fflush(stdout);
}

int figure_exit_status(void)
{
    return any_missed;
}

static int compare(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double figure_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}
