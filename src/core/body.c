// A body is a box that never overlaps a solid. It moves sideways and then up or down, so each hit
// knows its side, and in pieces shorter than a tile, so nothing is thin enough to pass through.
#include "core/body.h"

#include "core/mover.h"
#include "core/terrain.h"

#define LONGEST_PIECE 0.5
// More than a lift goes in a tick, so that a rider stays on one that is sinking.
#define LIFT_STEP (1.5 / LIFT_TICKS_PER_TILE)
#define SLACK (2 * BOX_EPSILON)

typedef struct {
    double depth; // from the box's bottom up to the highest solid in it; 0 when it is clear
    bool slope;
} Overlap;

// A search for the highest surface that a box meets on its way down.
typedef struct {
    const World *world;
    Box box;
    unsigned how;
    double leeway; // how far above the box's bottom a platform may be
    double y;      // the lowest worth finding, and then the one found
    Tile tile;     // TILE_AIR until one is found
} Floor;

// The highest point of the tile's solid part that is under the box.
static inline double solid_top(Tile tile, int x, int y, Box box)
{
    if (tile == TILE_SLOPE_UP && box.right < x + 1)
        return y + 1 - (box.right - x);
    if (tile == TILE_SLOPE_DOWN && box.left > x)
        return y + (box.left - x);
    return y;
}

static inline Overlap overlap_of(const World *world, Box box, unsigned how)
{
    unsigned solid = how & MOVE_FLIES ? TRAIT_SOLID | TRAIT_PLATFORM : TRAIT_SOLID;
    Overlap overlap = {0};
    FOR_EACH_TILE (x, y, box_area(box)) {
        Tile tile = terrain_tile_with(world, x, y, solid);
        double depth = tile == TILE_AIR ? 0 : box.bottom - solid_top(tile, x, y, box);
        if (depth <= BOX_EPSILON)
            continue;
        overlap.slope |= tile_is(tile, TRAIT_SLOPE);
        overlap.depth = depth > overlap.depth ? depth : overlap.depth;
    }
    return overlap;
}

static bool is_clear(const World *world, Box box, unsigned how)
{
    return overlap_of(world, box, how).depth == 0;
}

bool body_fits(const World *world, const Body *body, unsigned how)
{
    return is_clear(world, body_box(body), how);
}

// Of two surfaces at one height, the one under the box's middle decides what the ground is.
static inline void offer_floor(Floor *floor, Tile tile, double y, double left, double right)
{
    double middle = box_centre(floor->box).x;
    bool ties = floor->tile != TILE_AIR && y > floor->y - SLACK;
    if (y > floor->y + SLACK || (ties && (middle < left || middle >= right)))
        return;
    double rise = floor->box.bottom - y;
    if (rise > SLACK && !is_clear(floor->world, box_moved(floor->box, 0, -rise), floor->how))
        return;
    floor->y = y;
    floor->tile = tile;
}

static void offer_lift(const Mover *lift, void *context)
{
    Floor *floor = context;
    // A rising deck catches what was above it a tick ago.
    double deck = lift->box.top, lowest = lift->dy < 0 ? deck - lift->dy : deck;
    if (floor->box.bottom <= lowest + floor->leeway + SLACK)
        offer_floor(floor, lift->kind, deck, lift->box.left, lift->box.right);
}

static inline void find_tile_floor(Floor *floor)
{
    unsigned holds =
        floor->how & MOVE_DROPS ? TRAIT_SOLID : TRAIT_SOLID | TRAIT_PLATFORM | TRAIT_LADDER;
    Box box = floor->box;
    Area area = box_area(box);
    for (int y = floor_int(box.bottom - floor->leeway); y <= floor->y + SLACK; y++) {
        for (int x = area.left; x <= area.right; x++) {
            Tile tile = terrain_tile_with(floor->world, x, y, holds);
            if (tile == TILE_AIR ||
                (tile_is(tile, TRAIT_LADDER) && level_has_ladder(floor->world->level, x, y - 1)))
                continue;
            double top = solid_top(tile, x, y, box);
            if (box.bottom <= top + SLACK + (tile_is(tile, TRAIT_SOLID) ? 0 : floor->leeway))
                offer_floor(floor, tile, top, x, x + 1);
        }
    }
}

static inline void find_lift_floor(Floor *floor, double reach)
{
    const World *world = floor->world;
    if (floor->how & MOVE_DROPS || !(world->level->movers.kinds & MOVERS_LIFTS))
        return;
    Box feet = box_grown(floor->box, -BOX_EPSILON, 0);
    feet.top = feet.bottom - LIFT_STEP;
    feet.bottom += (reach > 0 ? reach : 0) + LIFT_STEP;
    movers_visit(world->level, MOVERS_LIFTS, feet, world->tick, offer_lift, floor);
}

// `reach` is how far the box is about to sink. Even a rising one can be caught up by a lift.
static inline Floor find_floor(const World *world, Box box, double reach, unsigned how)
{
    Floor floor = {.world = world, .box = box, .how = how, .y = box.bottom + reach};
    if (reach >= 0) {
        floor.leeway = how & MOVE_CATCHES_LEDGES ? PLATFORM_LEEWAY : 0;
        find_tile_floor(&floor);
    }
    find_lift_floor(&floor, reach);
    return floor;
}

void body_settle(const World *world, Body *body)
{
    body->ground = (uint8_t)find_floor(world, body_box(body), 0, 0).tile;
}

bool body_has_ground_ahead(const World *world, const Body *body, int way, double length)
{
    Box toes = body_box(body);
    if (way > 0)
        toes.left = toes.right - length;
    else
        toes.right = toes.left + length;
    // Deep enough for a slope, which falls away under the toes, but not for a step.
    Floor floor = {.world = world, .box = toes, .y = toes.bottom + BODY_WIDTH - length + 0.1};
    find_tile_floor(&floor);
    if (floor.tile == TILE_AIR) {
        floor.y = toes.bottom + 0.3;
        find_lift_floor(&floor, 0.3);
    }
    return floor.tile != TILE_AIR;
}

// Goes sideways if it can, up a slope or onto a ledge if it has to.
static inline bool try_sideways(const World *world, Body *body, double dx, unsigned how)
{
    Box box = box_moved(body_box(body), dx, 0);
    Overlap overlap = overlap_of(world, box, how);
    if (overlap.depth > 0) {
        double climb = overlap.slope || body_grounded(body) ? fabs(dx) + SLACK : 0;
        if (how & MOVE_CATCHES_LEDGES && body->vy >= 0)
            climb = LEDGE_LIFT;
        if (overlap.depth > climb || !is_clear(world, box_moved(box, 0, -overlap.depth), how))
            return false;
    }
    body->x += dx;
    body->y -= overlap.depth;
    return true;
}

static unsigned move_sideways(const World *world, Body *body, double dx, unsigned how)
{
    if (dx == 0 || try_sideways(world, body, dx, how))
        return 0;
    Box box = body_box(body);
    Area wanted = box_area(box_moved(box, dx, 0));
    double gap = dx > 0 ? wanted.right - box.right : wanted.left + 1 - box.left;
    if (gap * dx > 0)
        try_sideways(world, body, gap, how);
    return HIT_WALL;
}

static bool round_corner(const World *world, Body *body, double dy, unsigned how)
{
    Box box = body_box(body);
    Area area = box_area(box);
    const double nudges[] = {area.left + 1 - box.left, area.right - box.right};
    for (int i = 0; i < COUNT_OF(nudges); i++) {
        if (fabs(nudges[i]) <= CORNER_NUDGE && nudges[i] * body->vx >= 0 &&
            is_clear(world, box_moved(box, nudges[i], dy), how)) {
            body->x += nudges[i];
            return true;
        }
    }
    return false;
}

static unsigned move_upright(const World *world, Body *body, double dy, double cling, unsigned how)
{
    Box box = body_box(body);
    Floor floor = find_floor(world, box, dy + cling, how);
    body->ground = (uint8_t)(how & MOVE_FLIES ? TILE_AIR : floor.tile);
    if (floor.tile != TILE_AIR) {
        body->y = floor.y - body_extent(body).y;
        body->vy = 0;
        return HIT_FLOOR;
    }
    if (dy >= 0 || is_clear(world, box_moved(box, 0, dy), how) ||
        (how & MOVE_ROUNDS_CORNERS && round_corner(world, body, dy, how))) {
        body->y += dy;
        return 0;
    }
    body->y = floor_int(box.top + BOX_EPSILON);
    body->vy = 0;
    return HIT_CEILING;
}

typedef struct {
    Box feet;
    int last_way;
    double dx;
} Ride;

// Lifts pass through each other, and the rider keeps to the one that goes on the same way.
static void note_ride(const Mover *lift, void *context)
{
    Ride *ride = context;
    if (lift->dx != 0 && ride->dx * ride->last_way <= 0 &&
        box_overlaps(box_moved(lift->box, -lift->dx, 0), ride->feet))
        ride->dx = lift->dx;
}

// Only sideways: a deck that rises or sinks is found again as the floor.
static void ride_lift(const World *world, Body *body, unsigned how)
{
    Ride ride = {.feet = body_box(body), .last_way = body->ride_way};
    ride.feet.top = ride.feet.bottom + 0.25;
    ride.feet.bottom += 0.5;
    movers_visit(world->level, MOVERS_LIFTS, box_grown(ride.feet, LIFT_STEP, 0), world->tick,
                 note_ride, &ride);
    body->ride_way = (int8_t)sign_of(ride.dx);
    move_sideways(world, body, ride.dx, how);
}

// Returns the tick's drop. Averaging the two speeds makes the arc exact, so heights are too.
static double fall(const World *world, Body *body)
{
    float before = body->vy;
    float gravity = (before < 0 ? RISE_GRAVITY : FALL_GRAVITY) * world->level->gravity;
    float after = before + gravity / TICKS_PER_SECOND;
    body->vy = after > MAX_FALL_SPEED ? MAX_FALL_SPEED : after;
    return ((double)before + body->vy) * (TICK_SECONDS / 2);
}

unsigned body_move(const World *world, Body *body, unsigned how)
{
    if (body->ground == TILE_LIFT_ACROSS)
        ride_lift(world, body, how);
    else
        body->ride_way = 0;
    double dx = (how & MOVE_BRACES ? body->vx : body_ground_speed(body)) * TICK_SECONDS;
    double dy = how & (MOVE_FLIES | MOVE_WEIGHTLESS) ? body->vy * TICK_SECONDS : fall(world, body);
    int pieces = 1 + (int)((fabs(dx) + fabs(dy)) / LONGEST_PIECE);
    if (pieces > 1) {
        dx /= pieces;
        dy /= pieces;
    }
    unsigned hits = 0;
    while (pieces-- > 0) {
        hits |= move_sideways(world, body, dx, how);
        // What stands keeps to ground that falls away no faster than a slope or a lift.
        double cling = body_grounded(body) ? fabs(dx) + LIFT_STEP : 0;
        hits |= move_upright(world, body, dy, cling, how);
        dy = hits & (HIT_FLOOR | HIT_CEILING) ? 0 : dy;
    }
    // Steps away from the wall are kept, or a conveyor would pin the body to it.
    if (hits & HIT_WALL && body->vx * dx > 0)
        body->vx = 0;
    if (tile_table[body->ground].launch_speed > 0) {
        body_launch(body, tile_table[body->ground].launch_speed);
        hits |= HIT_TRAMPOLINE;
    }
    return hits;
}
