// All that the controls know of the player.
#ifndef INPUT_FOOTING_H
#define INPUT_FOOTING_H

#include "core/world.h"

typedef struct {
    float speed;     // over the level, in tiles/s, so with a conveyor's
    int8_t blocked;  // the way that a wall or `careful` stopped it; else 0
    int8_t conveyor; // the way that one carries it; else 0
    bool grounded;
    bool sliding;                 // it has sideways speed of its own
    bool ledge_left, ledge_right; // it stands at the very edge
    bool launched;                // in the air from a jump or a bounce
    bool rising;                  // letting go of jump would cut the jump short
    bool jumped, died, respawned; // in the last step
} Footing;

Footing footing_of(const World *world);

#endif
