// The text of a sign, which shows while the player is near and until there has been time to read
// it. A boss's hint is shown the same way, as it wakes.
#ifndef VIEW_SIGN_H
#define VIEW_SIGN_H

#include "core/world.h"
#include "view/viewport.h"

// Zeroed, it shows nothing.
typedef struct {
    const char *text; // the level's; NULL for none
    Spot spot;
    int unread_ticks;
} Sign;

void sign_tick(Sign *sign, const World *world);

// After scene_draw, with the scene's sign and view.
void sign_draw(const Sign *sign, Canvas *canvas, const World *world, const Viewport *view);

#endif
