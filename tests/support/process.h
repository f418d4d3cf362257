// What a running process has used so far, from Linux's /proc.
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <sys/types.h>

// Each is NAN where the system does not tell.
double process_cpu_ms(pid_t process);
double process_wake_ups(pid_t process);
double process_peak_megabytes(pid_t process);

// Its own memory, and its share of what it has in common with others (PSS).
double process_share_megabytes(pid_t process);

#endif
