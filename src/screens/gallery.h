// The help pages that show each thing in the game, and say in a player's words what it does.
#ifndef SCREENS_GALLERY_H
#define SCREENS_GALLERY_H

#include "screens/app.h"

int gallery_page_count(Rect area);
const char *gallery_page_title(Rect area, int page);
void gallery_draw(const App *app, Canvas *canvas, Rect area, int page);

#endif
