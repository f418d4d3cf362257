// What each command does. All return the exit status.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/exit.h"
#include "cli/options.h"
#include "format/folder.h"

// The levels that the command line names, with its folders opened.
typedef struct {
    PathList paths;
    Text legend;
} LevelFiles;

int check_command(const Options *options, const LevelFiles *files);
int host_command(const Options *options, const LevelFiles *files);
int edit_command(const Options *options, const LevelFiles *files);
int play_command(const Options *options, const LevelFiles *files);
int replay_command(const Options *options, const LevelFiles *files);
int solve_command(const Options *options, const LevelFiles *files);
int verify_command(const Options *options, const LevelFiles *files);

#endif
