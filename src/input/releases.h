// Which keys are down, and whether the terminal can be trusted to say when they come up.
// A key is given PHASE_PRESS only while it can, since a press with no release would stick.
#ifndef INPUT_RELEASES_H
#define INPUT_RELEASES_H

#include "input/event.h"

enum {
    RELEASES_MAX_DOWN = 12
};

// A zeroed Releases trusts nothing.
typedef struct {
    bool trusted;
    uint8_t instant_ups; // in a row, from win32-input-mode
    int down_count;
    struct {
        uint32_t code; // names the physical key, whatever the modifiers
        Key key;       // what its press was reported as
    } down[RELEASES_MAX_DOWN];
} Releases;

// Settles the event's phase, and gives a repeat or a release the key that its press had.
// PHASE_TYPED on the way in means that the terminal did not say.
void releases_follow(Releases *releases, uint32_t code, InputEvent *event);

#endif
