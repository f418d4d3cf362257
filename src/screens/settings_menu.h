// The settings screen.
#ifndef SCREENS_SETTINGS_MENU_H
#define SCREENS_SETTINGS_MENU_H

#include "screens/app.h"

void settings_menu_open(App *app);

#endif
