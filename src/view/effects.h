// Dust, flashes and blasts: short animations that a world's events set off.
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "view/hero.h"

enum { MAX_EFFECTS = 12 };

typedef enum {
    EFFECT_TAKE_OFF,
    EFFECT_LANDING,
    EFFECT_BOUNCE,
    EFFECT_COIN,
    EFFECT_BIG_COIN,
    EFFECT_SPARKLE,
    EFFECT_STOMP,
    EFFECT_DEATH,
    EFFECT_SHARDS,
    EFFECT_SPLASH,
    EFFECT_BUBBLES,
    EFFECT_BURST, // of a boss that is dying
    EFFECT_BLAST, // drawn as a ring, not from a sprite
    EFFECT_COUNT,
} EffectKind;

typedef struct {
    EffectKind kind;
    int ticks_left; // 0 when it is over
    Point at;       // the top left of the tile that it stands on
} Effect;

// Points just won.
typedef struct {
    int points, ticks_left;
    Point at;
} PopUp;

// The tildes that a dash leaves.
typedef struct {
    double from_x;
    Point to;
    int ticks_left;
} DashTrail;

// Zeroed, it shows nothing.
typedef struct {
    Effect all[MAX_EFFECTS];
    PopUp pop_up;
    DashTrail trail;
} Effects;

// Ages them, and starts those that `events` call for.
void effects_tick(Effects *effects, unsigned events, const Hero *hero, const World *world);

void effects_draw(const Effects *effects, const Brush *brush);

const Sprite *effect_sprite(EffectKind kind);

#endif
