// DIR/log, for the administrator. At 1 MiB it becomes DIR/log.old.
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include "store/save_file.h"

// Adds a line, with the time. Any text is safe here.
PRINTF_LIKE(2, 3) void host_log(const char *folder, const char *format, ...);

// Logs "cannot DOING" and errno's reason. Always returns false, and keeps errno.
bool host_log_errno(const char *folder, const char *doing);

// Logs the file's first fault, if it has one, and only once until the file changes.
void host_log_faults(const char *folder, const char *path, const Faults *faults);

// save_load, with any fault logged.
bool host_load_logged(const char *folder, const SaveFormat *format, const char *path, void *into);

#endif
