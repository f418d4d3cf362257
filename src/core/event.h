// What happened in a step, for sound, effects and the key emulation.
#ifndef CORE_EVENT_H
#define CORE_EVENT_H

enum {
    EVENT_JUMP = 1 << 0,
    EVENT_LAND = 1 << 1,
    EVENT_BOUNCE = 1 << 2, // off a trampoline
    EVENT_STOMP = 1 << 3,
    EVENT_COIN = 1 << 4,
    EVENT_BIG_COIN = 1 << 5,
    EVENT_PICK_UP = 1 << 6, // a key or a bomb
    EVENT_DOOR = 1 << 7,
    EVENT_CHECKPOINT = 1 << 8, // one other than the last
    EVENT_BLAST = 1 << 9,
    EVENT_DEATH = 1 << 10,
    EVENT_RESPAWN = 1 << 11, // after a death or `restart`
    EVENT_WIN = 1 << 12,
    EVENT_POWER_UP = 1 << 13,
    EVENT_DASH = 1 << 14,
    EVENT_DASH_HIT = 1 << 15,  // it defeated an enemy
    EVENT_WALL_JUMP = 1 << 16, // with EVENT_JUMP; she goes the way she now faces
    EVENT_SHIELD_LOST = 1 << 17,
    EVENT_SPLASH = 1 << 18,
    EVENT_STROKE = 1 << 19, // a leap out of the water is an EVENT_JUMP
    EVENT_SWITCH = 1 << 20,
    EVENT_PIPE = 1 << 21, // she has come out of one
    EVENT_BOSS_WAKES = 1 << 22,
    EVENT_BOSS_SLAM = 1 << 23, // it has struck the ground
    EVENT_BOSS_HIT = 1 << 24,
    EVENT_BOSS_BEATEN = 1 << 25, // its death is over, and the portal opens
    EVENTS_ALL = (1 << 26) - 1,
};

#endif
