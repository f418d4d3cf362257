#include "support/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The number after `label` at the start of a line.
static double read_field(pid_t process, const char *file_name, const char *label)
{
    char line[200];
    snprintf(line, sizeof line, "/proc/%d/%s", (int)process, file_name);
    FILE *file = fopen(line, "r");
    if (!file)
        return NAN;
    double value = NAN;
    while (isnan(value) && fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            value = strtod(line + strlen(label), NULL);
    fclose(file);
    return value;
}

double process_cpu_ms(pid_t process)
{
    return read_field(process, "schedstat", "") / 1e6;
}

double process_wake_ups(pid_t process)
{
    return read_field(process, "status", "voluntary_ctxt_switches:");
}

double process_peak_megabytes(pid_t process)
{
    return read_field(process, "status", "VmHWM:") * 1024 / 1e6;
}

double process_share_megabytes(pid_t process)
{
    return read_field(process, "smaps_rollup", "Pss:") * 1024 / 1e6;
}
