// A line on standard error that tells how a long job is going, and is gone at its end. It is shown
// only on a terminal.
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

void progress_show(const char *doing, int64_t steps);

// Rubs the line out, if it has been shown.
void progress_end(void);

#endif
