// DIR/log, for the administrator. At 1 MiB it becomes DIR/log.old.
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include "format/faults.h"

// Adds a line, with the time. Any text is safe here.
PRINTF_LIKE(2, 3) void host_log(const char *folder, const char *format, ...);

// Logs the first fault, if there is one.
void host_log_faults(const char *folder, const char *file_name, const Faults *faults);

#endif
