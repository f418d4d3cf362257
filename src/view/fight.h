// A boss in its arena: the boss itself, the warnings of what it will do, and its death.
#ifndef VIEW_FIGHT_H
#define VIEW_FIGHT_H

#include "view/brush.h"

// For the brush's world. Nothing, if that has no boss.
void fight_draw(const Brush *brush);

#endif
