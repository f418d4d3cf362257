// The key that saves the run just won, for the screens that show a result.
#ifndef SCREENS_SAVE_RUN_H
#define SCREENS_SAVE_RUN_H

#include "screens/app.h"

void save_run_input(App *app, const InputEvent *event);

// The key's help and two spaces; "" if there is no run to save.
const char *save_run_help(const App *app);

// Says where the run has been saved, above the bottom row.
void save_run_draw(const App *app, Canvas *canvas);

#endif
