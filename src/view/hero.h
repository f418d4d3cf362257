// Where Tilde is drawn, and in what pose. It follows from how her body moves, so a replay's bare
// path serves as well as a stepped world.
#ifndef VIEW_HERO_H
#define VIEW_HERO_H

#include "core/world.h"
#include "view/brush.h"

typedef enum {
    POSE_IDLE,
    POSE_RUN,
    POSE_SKID,
    POSE_JUMP,
    POSE_FALL,
    POSE_DEAD,
    POSE_LEAVING,
    POSE_GHOST,
    POSE_COUNT,
} HeroPose;

// Her column at one size of tile. It is always less than a column from the true place, and never
// moves against her. It leads as she starts, so that a key shows at once, and trails otherwise.
typedef struct {
    int column;
    int wait_ticks; // until it may lead again
} HeroColumn;

typedef struct {
    Point at;              // her body's top left corner
    Point moved;           // in the last tick
    HeroColumn columns[2]; // for small tiles and large
    bool grounded;
    int8_t facing;
    int8_t body_facing; // as the rules last had it
    HeroPose pose;
    int pose_ticks;
} Hero;

void hero_start(Hero *hero, const World *world);
void hero_tick(Hero *hero, const World *world);

// The top left cell of her tile-sized sprite, in the level's picture.
Spot hero_cell(const Hero *hero, int scale);

void hero_draw(const Hero *hero, const Brush *brush);

const Sprite *hero_sprite(HeroPose pose);

#endif
