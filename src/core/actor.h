// Enemies, shots and lit bombs. An enemy that is not among a world's actors sleeps at its post.
#ifndef CORE_ACTOR_H
#define CORE_ACTOR_H

#include "core/world.h"

typedef struct {
    Tile tile; // what places it in a level; air if nothing does
    BodySize size;
    int hit_points; // stomps or blasts; 0 if nothing harms it
    bool hurts;
    void (*step)(World *world, Actor *actor);
} ActorInfo;

extern const ActorInfo actor_table[ACTOR_KIND_COUNT];

// The enemy of this post as it is when asleep.
Actor actor_at_post(const Level *level, Spot post);

// Whether an undefeated enemy sleeps at this tile.
bool actor_sleeps_at(const World *world, int x, int y);

// Adds a shot or a bomb; NULL when there are `most` of its kind already.
Actor *actor_add(World *world, ActorKind kind, Body body, int most);

// Takes a hit point. Once it has none, it stays defeated until the player goes back to an earlier
// checkpoint.
void actor_hit(World *world, Actor *actor);

void actors_step(World *world);

// Drops those that are MOOD_GONE.
void actors_sweep(World *world);

#endif
