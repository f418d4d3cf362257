// tildehop --solve
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "format/file.h"
#include "solve/solve.h"

// Prints a verdict line for each level on stdout, and all else on stderr. With `record_path`, which
// may be NULL, the route is written there as a replay. Returns the exit status.
int solve_command(const PathList *levels, Text legend, SolveOptions options,
                  const char *record_path);

#endif
