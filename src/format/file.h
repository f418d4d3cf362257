// Reading files and folders, and printing what came from them.
#ifndef FORMAT_FILE_H
#define FORMAT_FILE_H

#include "format/faults.h"

// Reads a file or a pipe whole, for file_free. Past `max_mebibytes`, or on an error, it adds a
// fault and returns false.
bool file_read(const char *path, int max_mebibytes, Text *text, Faults *faults);
void file_free(Text *text);

typedef struct {
    char **paths;
    int count, capacity;
} PathList;

// Adds `path` itself or, for a folder, its levels in natural order (2 before 10).
bool path_list_add_levels(PathList *list, const char *path, Faults *faults);
void path_list_free(PathList *list);

// Like fprintf and then a newline, with '?' for all that a terminal might obey.
PRINTF_LIKE(2, 3) void print_line(FILE *out, const char *format, ...);

#endif
