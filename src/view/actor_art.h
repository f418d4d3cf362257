// The sprites of enemies that are awake, shots, lit bombs, and what bosses make.
#ifndef VIEW_ACTOR_ART_H
#define VIEW_ACTOR_ART_H

#include "core/world.h"
#include "view/brush.h"

// NULL if it has none: a bomb's blast is an effect, and a boss is drawn by fight.h.
const Sprite *actor_art_in_mood(ActorKind kind, Mood mood);

// The same for an actor as it is now.
const Sprite *actor_art_of(const Actor *actor);

#endif
