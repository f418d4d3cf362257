#include "solve/likeness.h"

#include "core/body.h"
#include "core/mover.h"

#include <math.h>

enum {
    COMPANY_COLUMNS = 7,
    COMPANY_ROWS = 5,
    LIFT_SIGHT_TILES = 8,
    LIFT_UNIT_TILES = 2,
    TIME_UNIT_MOVES = 10,
};

static uint64_t rounded(double value, double unit)
{
    return (uint32_t)floor_int(value / unit + 0.5);
}

static uint64_t hash_point(uint64_t hash, double x, double y, double unit)
{
    return hash_mix(hash, rounded(x, unit) << 32 | rounded(y, unit));
}

static bool is_near(const World *world, const Actor *actor)
{
    const Body *body = &world->player.body;
    return fabs(actor->body.x - body->x) < COMPANY_COLUMNS &&
           fabs(actor->body.y - body->y) < COMPANY_ROWS;
}

// Only then can it drop down a shaft that is one tile wide.
static bool is_in_one_column(const Body *body)
{
    Area area = box_area(body_box(body));
    return body_grounded(body) && area.left == area.right;
}

bool likeness_has_company(const World *world)
{
    for (int i = 0; i < world->actor_count; i++)
        if (is_near(world, &world->actors[i]))
            return true;
    return false;
}

uint64_t likeness_of_moment(const Survey *survey, const Pilot *pilot, Style style)
{
    const World *world = &pilot->world;
    const Player *player = &world->player;
    const Body *body = &player->body;
    // Each unit is a little less than what the shortest move changes.
    double seconds = style.ticks * TICK_SECONDS;
    double tiles = 0.75 * seconds * RUN_SPEED, speed = 0.5 * seconds * RISE_GRAVITY;
    uint64_t hash = pilot_hands_hash(pilot, style) << 16 | (uint64_t)player->dead_ticks << 8 |
                    (uint64_t)body->ground << 2 | (uint64_t)is_in_one_column(body) << 1 |
                    (player->coyote_ticks > 0);
    hash = hash_point(hash, body->x, body->y, tiles);
    hash = hash_point(hash, body->vx, body->vy / world->level->gravity, speed);
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (is_near(world, actor))
            hash = hash_point(hash + actor->ticks / 16, actor->body.x, actor->body.y, 3 * tiles);
    if (survey_unrest(survey, pilot_spot(pilot)))
        hash = hash_mix(hash, (uint64_t)(world->tick / (TIME_UNIT_MOVES * style.ticks)));
    return hash;
}

static void note_lift(const Mover *lift, void *hash)
{
    *(uint64_t *)hash += hash_point(0, lift->box.left, lift->box.top, LIFT_UNIT_TILES);
}

uint64_t likeness_of_attempt(const Survey *survey, const Pilot *pilot)
{
    const World *world = &pilot->world;
    const Body *body = &world->player.body;
    Spot spot = pilot_spot(pilot);
    uint64_t hash = body_grounded(body) ? is_in_one_column(body) : body->vy < 0 ? 2 : 3;
    // Getting an enemy out of the way, or behind, makes a fresh try.
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (is_near(world, actor))
            hash += actor->body.x < body->x ? 1 << 8 : 1 << 16;
    if (survey_unrest(survey, spot) & UNREST_LIFTS)
        movers_visit(world->level, MOVERS_LIFTS,
                     box_grown(box_of_tile(spot.x, spot.y), LIFT_SIGHT_TILES, LIFT_SIGHT_TILES),
                     world->tick, note_lift, &hash);
    return hash_point(hash, spot.x, spot.y, 1);
}
