#include "host/log.h"

#include "format/print.h"
#include "store/folders.h"

#include <stdarg.h>
#include <sys/stat.h>
#include <time.h>

enum { LOG_MAX_BYTES = 1 << 20 };

void host_log(const char *folder, const char *format, ...)
{
    char path[PATH_SIZE], old_path[PATH_SIZE];
    path_print(path, "%s/log", folder);
    path_print(old_path, "%s/log.old", folder);
    struct stat file;
    if (stat(path, &file) == 0 && file.st_size >= LOG_MAX_BYTES)
        rename(path, old_path);
    FILE *out = fopen(path, "a");
    if (!out)
        return;
    char when[32], line[1024];
    time_t now = time(NULL);
    strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    // Shorter than the stream's buffer, so it is one write, and sessions' lines cannot mingle.
    print_line(out, "%s %s", when, line);
    fclose(out);
}

void host_log_faults(const char *folder, const char *file_name, const Faults *faults)
{
    if (faults->count > 0)
        host_log(folder, "%s", fault_text(&faults->list[0], file_name).text);
}
