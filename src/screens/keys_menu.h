// Rebinding the keys.
#ifndef SCREENS_KEYS_MENU_H
#define SCREENS_KEYS_MENU_H

#include "screens/app.h"

void keys_menu_open(App *app);

#endif
