// A piece of a level's map that shows how far the solver got.
#ifndef CLI_SOLVE_EXCERPT_H
#define CLI_SOLVE_EXCERPT_H

#include "solve/solve.h"

#include <stdio.h>

// Prints the tiles round the outcome's furthest point, with its trail, in under 80 columns.
void solve_print_excerpt(const Level *level, const Outcome *outcome, FILE *out);

#endif
