// What each command does. All return the exit status.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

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
int verify_command(const Options *options, const LevelFiles *files);

// Opens an app's first screen; false when memory runs out.
typedef bool FirstScreen(App *app, void *context);

// Runs the game on the terminal with the local player's saves.
int run_locally(const Options *options, FirstScreen *open, void *context);

// app_finish, and then prints any message that the last saving left.
void finish_game(App *app);

// Says so, and returns the exit status.
int out_of_memory(void);

#endif
