// The levels that the command line names, with its folders and packs opened.
#ifndef CLI_LEVEL_FILES_H
#define CLI_LEVEL_FILES_H

#include "cli/options.h"
#include "core/level.h"
#include "format/folder.h"

typedef struct {
    PathList paths; // of levels and packs
    Text legend;
} LevelFiles;

typedef struct {
    const char *label; // its file, or "FILE[NAME]" in a pack
    const Level *level;
    bool has_warning;
} NamedLevel;

// Returns an exit status.
typedef int LevelCommand(const NamedLevel *named, const Options *options);

// Reads each level, prints its faults, and runs the command if it has none. Returns the worst
// exit status.
int level_files_run(const LevelFiles *files, const Options *options, LevelCommand *command);

#endif
