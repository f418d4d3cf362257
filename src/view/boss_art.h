// The bosses' sprites. Their first accent is the body, and their second the face.
#ifndef VIEW_BOSS_ART_H
#define VIEW_BOSS_ART_H

#include "view/brush.h"

// A boss that sleeps or is hurt looks as it does when open.
const Sprite *boss_art(BossKind kind, Mood mood);

#endif
