// Tilde's sprites. Their first accent is her ears, and every frame has one '~', her tail.
#ifndef VIEW_HERO_ART_H
#define VIEW_HERO_ART_H

#include "view/brush.h"

enum { HERO_LEAVING_TICKS = 24 };

typedef enum {
    POSE_IDLE,
    POSE_RUN,
    POSE_RUN_ON, // the controls guess that she still runs
    POSE_LEAN,   // and that run has been stopped
    POSE_SKID,
    POSE_RISE,
    POSE_FALL,
    POSE_LAND,
    POSE_DASH,
    POSE_WALL,
    POSE_CLIMB,
    POSE_SWIM,
    POSE_DEAD,
    POSE_LEAVING,
    POSE_GHOST,
    POSE_COUNT,
} HeroPose;

const Sprite *hero_sprite(HeroPose pose);

// The bubble round her. After its first frame it is broken, and flickers.
const Sprite *hero_shield_sprite(void);

#endif
