// Which keys are down, and whether the terminal can be trusted to say when they come up.
// A key is given PHASE_PRESS only while it can, since a press with no release would stick.
#ifndef INPUT_RELEASES_H
#define INPUT_RELEASES_H

#include "input/keys.h"

enum { RELEASES_MAX_DOWN = 12 };

// A zeroed Releases trusts nothing.
typedef struct {
    bool kitty_trusted, win32_trusted;
    int down_count;
    struct {
        uint32_t code;
        Key key; // what its press was reported as
    } down[RELEASES_MAX_DOWN];
} Releases;

bool releases_is_down(const Releases *releases, uint32_t code);

// Notes a press, repeat or release. A press of a key that is down becomes a repeat, and both
// repeats and releases name the key that the press did, though Shift may have changed since.
InputEvent releases_follow(Releases *releases, KeyReport report);

// Makes up the release of a key that is down. False when none is left.
bool releases_take(Releases *releases, InputEvent *event);

#endif
