// How far through a level a world is, to give racers their places as they go. It is an estimate:
// keys found count first, and then the way to the goal round walls, as a bird would fly it.
#ifndef LIVE_HEADWAY_H
#define LIVE_HEADWAY_H

#include "core/world.h"

enum { HEADWAY_MOST_KEYS = 64 };

typedef struct {
    uint16_t *distances; // to the goal, by cell
    Spot keys[HEADWAY_MOST_KEYS];
    int key_count;
} HeadwayMap;

// False when memory runs out. Always call headway_free.
bool headway_build(HeadwayMap *map, const Level *level);
void headway_free(HeadwayMap *map);

// Greater for a world that is further on.
int headway_of(const HeadwayMap *map, const World *world);

#endif
