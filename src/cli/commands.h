// What each command does. All return the exit status.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/exit.h"
#include "cli/level_files.h"

int check_command(const Options *options, const LevelFiles *files);
int host_command(const Options *options, const LevelFiles *files);
int daily_command(const Options *options, const LevelFiles *files);
int edit_command(const Options *options, const LevelFiles *files);
int pack_command(const Options *options, const LevelFiles *files);
int play_command(const Options *options, const LevelFiles *files);
int generate_command(const Options *options, const LevelFiles *files);
int rate_command(const Options *options, const LevelFiles *files);
int replay_command(const Options *options, const LevelFiles *files);
int solve_command(const Options *options, const LevelFiles *files);
int verify_command(const Options *options, const LevelFiles *files);

#endif
