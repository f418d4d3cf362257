// Which files of a folder are levels, and in what order.
#ifndef FORMAT_FOLDER_H
#define FORMAT_FOLDER_H

#include "format/faults.h"

bool path_is_folder(const char *path);

// A zeroed PathList is empty.
typedef struct {
    char **paths;
    int count, capacity;
} PathList;

// Adds `path` itself or, for a folder, its levels in natural order (2 before 10).
bool path_list_add_levels(PathList *list, const char *path, Faults *faults);

// The same, and then the levels of its subfolders at any depth, hidden ones apart.
bool path_list_add_tree(PathList *list, const char *path, Faults *faults);

void path_list_free(PathList *list);

#endif
