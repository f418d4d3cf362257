// Beginning and ending the app, for the commands that show it.
#ifndef CLI_GAME_H
#define CLI_GAME_H

#include "cli/options.h"
#include "screens/app.h"

// Opens an app's first screen; false when memory runs out.
typedef bool FirstScreen(App *app, void *context);

// Runs the game on the terminal with the local player's saves.
int game_run_locally(const Options *options, FirstScreen *open, void *context);

// app_finish, and then prints the farewell and any message that the last saving left.
void game_finish(App *app);

#endif
