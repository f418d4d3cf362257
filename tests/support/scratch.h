// A temporary folder for this process, removed when it exits.
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

// The path of `name` in the folder. Every string returned here lasts until exit.
const char *scratch_path(const char *name);

// Writes a file there and returns its path.
const char *scratch_write(const char *name, const char *text);

// The contents of any file, or "" if it cannot be read.
const char *scratch_read(const char *path);

// Removes a path that scratch_path gave, and all under it.
void scratch_remove(const char *path);

// Points HOME at a new, empty folder and clears the XDG variables, so no real save is touched.
void scratch_use_as_home(void);

#endif
