// Moving through a list that may be longer than the window.
#ifndef SCREENS_PAGING_H
#define SCREENS_PAGING_H

#include "input/event.h"

// As menu_move, and with Page Up, Page Down, Home and End. False for any other key.
bool paging_move(int *selected, int count, int page_rows, const InputEvent *event);

#endif
