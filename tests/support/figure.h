// A line of a benchmark's report: the figure, its target and a baseline.
#ifndef SUPPORT_FIGURE_H
#define SUPPORT_FIGURE_H

#include "core/common.h"

// A NAN is printed as a dash, and a missing target is never missed. `baseline_name` may be NULL.
void figure_at_most(const char *what, double value, double most, const char *baseline_name,
                    double baseline);
void figure_at_least(const char *what, double value, double least);

// 1 if any target was missed.
int figure_exit_status(void);

// Sorts the values.
double figure_median(double *values, int count);

#endif
