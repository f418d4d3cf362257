#include "input/footing.h"

#include "core/body.h"

// A little less than hangs over a ledge where `careful` stops.
#define EDGE_OVERHANG 0.25

Footing footing_of(const World *world)
{
    const Player *player = &world->player;
    const Body *body = &player->body;
    bool grounded = body_grounded(body);
    bool standing = grounded && body->vx == 0;
    float speed = body_ground_speed(body);
    return (Footing){
        .speed = speed,
        .blocked = player->blocked,
        .conveyor = (int8_t)((speed > body->vx) - (speed < body->vx)),
        .grounded = grounded,
        .sliding = body->vx != 0,
        .ledge_left = standing && !body_has_ground_ahead(world, body, -1, EDGE_OVERHANG),
        .ledge_right = standing && !body_has_ground_ahead(world, body, 1, EDGE_OVERHANG),
        .launched = player->launched,
        .rising = player->jumping,
        .jumped = world->events & EVENT_JUMP,
        .died = world->events & EVENT_DEATH,
        .respawned = world->events & EVENT_RESPAWN,
    };
}
