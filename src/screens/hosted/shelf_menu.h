// A member's shelf: making, editing, playing and publishing their own levels.
#ifndef SCREENS_HOSTED_SHELF_MENU_H
#define SCREENS_HOSTED_SHELF_MENU_H

#include "screens/app.h"

// The app's visitor must be a member.
void shelf_menu_open(App *app);

#endif
