#include "input/steering.h"

#include "core/body.h"

#include <math.h>

enum {
    BURST_TICKS = 3, // at full speed, so that a press shows at once
    DROP_TICKS = 4,
    CLEARED_TICKS = 20,  // enough to leave a ledge at a walk, even on ice
    REACTION_TICKS = 18, // a move is safe if the player outlives its end by this
    LONGEST_TRIAL_TICKS = 4 * TICKS_PER_SECOND,
};

#define HALF_STEP_TILES 0.5f
#define STAIR_TILES 1.1    // a guess goes down a step no deeper, unasked
#define EDGE_OVERHANG 0.25 // a little less than hangs over a ledge where `careful` stops

static void start(Steering *steering, int way, Gait gait)
{
    *steering = (Steering){.way = (int8_t)way,
                           .gait = (uint8_t)gait,
                           .is_latched = steering->is_latched,
                           .is_wary = steering->is_wary};
}

void steering_rest(Steering *steering)
{
    start(steering, 0, GAIT_REST);
}

static Buttons button_of(int way)
{
    return way < 0 ? BUTTON_LEFT : way > 0 ? BUTTON_RIGHT : 0;
}

// ---- From one gait to the next

static bool is_stepping_back(const Steering *steering, const Body *body)
{
    return steering->gait == GAIT_WALK && !body_grounded(body) && body->vy >= 0;
}

static void follow_keys(Steering *steering, const Player *player, Hold hold, bool jumps)
{
    const Body *body = &player->body;
    bool grounded = body_grounded(body);
    bool takes_off = (jumps || player->jump_buffer_ticks) && (grounded || player->coyote_ticks);
    bool is_repeating = hold == HOLD_REPEATING || hold == HOLD_OVERDUE;
    if (takes_off)
        steering->gait = GAIT_FLY;
    else if (steering->gait == GAIT_FLY && grounded)
        steering->gait = is_repeating ? GAIT_RUN : steering->is_latched ? GAIT_RUN_ON : GAIT_WALK;
    else if (steering->gait == GAIT_FLY && is_repeating && !player->launched)
        steering->gait = GAIT_RUN;
    if (steering->gait == GAIT_LEAN || steering->gait == GAIT_RUN_ON)
        return;

    // A jump pressed for a stomp must not turn a step back into a flight past the enemy.
    bool is_silenced = hold == HOLD_SILENCED && (takes_off || !is_stepping_back(steering, body));
    if (is_silenced || (hold == HOLD_OVER && steering->is_latched && steering->gait != GAIT_WALK))
        steering->gait = GAIT_RUN_ON;
    else if (hold == HOLD_OVER && steering->gait != GAIT_FLY && body->vx == 0)
        start(steering, 0, GAIT_STOP);
}

// How far it would slide on if the key were let go now.
static float skid_tiles(const Body *body)
{
    float slowing = tile_table[body->ground].grip.slowing;
    float speed = fabsf(body->vx), braking = slowing > 0 ? slowing : RUN_BRAKING;
    return fmaxf(speed * (speed / braking - 1.0f / TICKS_PER_SECOND) / 2, 0);
}

static void follow_half_step(Steering *steering, const Player *player)
{
    steering->step_tiles -= player->body.vx / TICKS_PER_SECOND;
    float left = steering->step_tiles * (float)steering->way;
    if (player->body.vx * (float)steering->way > 0)
        left -= skid_tiles(&player->body);
    if (left < WALK_SPEED / TICKS_PER_SECOND / 2 || player->blocked == steering->way)
        start(steering, 0, GAIT_STOP);
}

static void change_gait(Steering *steering, const Player *player, Hold hold, bool jumps)
{
    const Body *body = &player->body;
    bool grounded = body_grounded(body);
    if (steering->gait == GAIT_HALF_STEP)
        follow_half_step(steering, player);
    else if (steering->way)
        follow_keys(steering, player, hold, jumps);

    bool is_guess = steering->gait == GAIT_WALK || steering->gait == GAIT_RUN_ON;
    bool is_stopped = grounded && player->blocked == steering->way && !steering->cleared_ticks;
    if (is_guess && is_stopped && !jumps && !player->jump_buffer_ticks)
        start(steering, steering->way, GAIT_LEAN);
    else if ((steering->gait == GAIT_LEAN && !grounded && !player->coyote_ticks) ||
             (steering->gait == GAIT_DROP && !steering->burst_ticks))
        start(steering, 0, GAIT_STOP);
    else if (steering->gait == GAIT_STOP && grounded && body->vx == 0)
        steering_rest(steering);
    if (!grounded)
        steering->cleared_ticks = 0;
}

// ---- A gait's buttons

static bool is_carried_back(const Steering *steering, const Body *body)
{
    return tile_table[body->ground].carry_speed * (float)steering->way < 0;
}

static Buttons walk(Steering *steering, const Body *body)
{
    float way = steering->way;
    if (steering->burst_ticks) {
        steering->burst_ticks -= body->vx * way >= 0;
        return 0;
    }
    // A conveyor is faster than a walk, so against one the pace is kept over the level.
    return is_carried_back(steering, body) && body_ground_speed(body) * way < WALK_SPEED
               ? 0
               : BUTTON_WALK;
}

static Buttons buttons_of(Steering *steering, const Body *body, Hold hold)
{
    Buttons way = button_of(steering->way), care = steering->cleared_ticks ? 0 : BUTTON_CAREFUL;
    steering->cleared_ticks -= steering->cleared_ticks > 0;
    switch ((Gait)steering->gait) {
    case GAIT_WALK:
        return hold == HOLD_OVER ? BUTTON_CAREFUL : way | care | walk(steering, body);
    case GAIT_RUN:
        if (hold == HOLD_OVER)
            return BUTTON_CAREFUL;
        return hold == HOLD_REPEATING && !steering->is_wary ? way : way | BUTTON_CAREFUL;
    case GAIT_FLY:
    case GAIT_RUN_ON:
        return way | care;
    case GAIT_LEAN: // keeps its place on a conveyor that runs either way
        return is_carried_back(steering, body) ? way | care : care;
    case GAIT_HALF_STEP:
        return way | BUTTON_WALK | BUTTON_CAREFUL;
    case GAIT_DROP:
        steering->burst_ticks--;
        return BUTTON_DOWN;
    case GAIT_STOP: // on ice, letting go is not enough to stop short of a ledge
        return BUTTON_CAREFUL;
    case GAIT_REST:
        break;
    }
    return 0;
}

// ---- Trying a move on a copy of the world

// Whether, with no more keys, the move gets somewhere, falls no further than `most_drop` tiles,
// and leaves the player time to react.
static bool is_safe(Steering steering, const World *from, int walk_ticks, double most_drop)
{
    World world;
    world_copy(&world, from);
    const Body *body = &world.player.body, *before = &from->player.body;
    int journal_count = world.journal->count, calm_ticks = 0;
    bool is_lost = false, has_fallen = false;
    for (int tick = 0; tick < LONGEST_TRIAL_TICKS && calm_ticks < REACTION_TICKS; tick++) {
        Hold hold = tick < walk_ticks ? HOLD_POSSIBLE : HOLD_OVER;
        change_gait(&steering, &world.player, hold, false);
        world_step(&world, buttons_of(&steering, body, hold));
        is_lost = world.events & EVENT_DEATH || body->y - before->y > most_drop;
        if (is_lost || world.won)
            break;
        has_fallen |= !body_grounded(body);
        calm_ticks += body_grounded(body) && (has_fallen || !steering.cleared_ticks);
    }
    world.journal->count = journal_count;
    return !is_lost && (has_fallen || fabs(body->x - before->x) > BOX_EPSILON);
}

// Whether a wall or `careful` would stop a press within its burst.
static bool meets_obstacle(const World *from, int way)
{
    World world;
    world_copy(&world, from);
    int journal_count = world.journal->count;
    for (int tick = 0; tick <= BURST_TICKS && (tick == 0 || world.player.blocked != way); tick++)
        world_step(&world, button_of(way) | BUTTON_CAREFUL);
    world.journal->count = journal_count;
    return world.player.blocked == way;
}

// Lets the move pass the obstacle ahead, if that is safe.
static bool try_passing(Steering *steering, const World *world, int walk_ticks, double most_drop)
{
    Steering passing = *steering;
    passing.cleared_ticks = CLEARED_TICKS;
    if (!is_safe(passing, world, walk_ticks, most_drop))
        return false;
    *steering = passing;
    return true;
}

// ---- Keys

static void start_walk(Steering *steering, int way)
{
    // This may be the first repeat: one more tick bridges the wait for the second.
    int burst_ticks = BURST_TICKS + (steering->gait == GAIT_WALK && steering->way == way);
    start(steering, way, GAIT_WALK);
    steering->burst_ticks = (uint8_t)burst_ticks;
}

static void press_on_ground(Steering *steering, const World *world, int way, int walk_ticks)
{
    bool goes_on = steering->way == way && steering->gait == GAIT_RUN_ON;
    bool leans = steering->way == way && steering->gait == GAIT_LEAN;
    bool is_in_way = !world->player.dead_ticks && meets_obstacle(world, way);
    if (goes_on || steering->is_latched) {
        start(steering, way, GAIT_RUN_ON);
        if (!is_in_way || try_passing(steering, world, walk_ticks, INFINITY))
            return;
    }
    start_walk(steering, way);
    if (is_in_way && !try_passing(steering, world, walk_ticks, INFINITY) && leans)
        start(steering, way, GAIT_LEAN);
}

void steering_press(Steering *steering, const World *world, int way, int walk_ticks)
{
    const Body *body = &world->player.body;
    steering->is_wary = false;
    if (body_grounded(body) || world->player.dead_ticks)
        press_on_ground(steering, world, way, walk_ticks);
    else if (body->vy >= 0 && body->vx * (float)way < 0 && steering->way != way)
        start_walk(steering, way);
    else
        start(steering, way, GAIT_FLY);
}

void steering_repeat(Steering *steering, int way)
{
    if (steering->way != way || steering->gait != GAIT_FLY)
        start(steering, way, GAIT_RUN);
}

void steering_half_step(Steering *steering, const World *world, int way, bool is_repeat)
{
    // The next tick counts the last one's travel, which came before this step.
    float tiles = steering->gait == GAIT_HALF_STEP ? steering->step_tiles
                                                   : world->player.body.vx / TICKS_PER_SECOND;
    if (is_repeat && steering->gait == GAIT_HALF_STEP && fabsf(tiles) > HALF_STEP_TILES / 2)
        return;
    if (steering->way != way && steering->gait == GAIT_HALF_STEP && fabsf(tiles) > HALF_STEP_TILES)
        tiles = 0;
    start(steering, way, GAIT_HALF_STEP);
    steering->step_tiles = tiles + (float)way * HALF_STEP_TILES;
}

void steering_drop(Steering *steering)
{
    start(steering, 0, GAIT_DROP);
    steering->burst_ticks = DROP_TICKS;
}

bool steering_down(Steering *steering, const World *world)
{
    const Body *body = &world->player.body;
    if (steering->way || !body_grounded(body) || body->vx != 0) {
        start(steering, 0, GAIT_STOP);
        return true;
    }
    steering_drop(steering);
    if (!is_safe(*steering, world, 0, INFINITY))
        steering_rest(steering);
    return false;
}

// ---- Ticks

// A key pressed while dead is meant for the new life; one that was held is not.
static void follow_life(Steering *steering, unsigned events)
{
    if (events & EVENT_DEATH || (events & EVENT_RESPAWN && steering->gait == GAIT_RUN))
        steering_rest(steering);
    if (events & EVENT_RESPAWN)
        steering->is_wary = !steering->way;
}

Buttons steering_tick(Steering *steering, const World *world, Hold hold, bool jumps)
{
    const Body *body = &world->player.body;
    follow_life(steering, world->events);
    if (steering->gait == GAIT_REST || world->player.dead_ticks)
        return 0;
    change_gait(steering, &world->player, hold, jumps);
    bool is_guess = steering->gait == GAIT_WALK || steering->gait == GAIT_RUN_ON;
    if (is_guess && body_grounded(body) && !steering->cleared_ticks &&
        !body_has_ground_ahead(world, body, steering->way, EDGE_OVERHANG))
        try_passing(steering, world, LONGEST_TRIAL_TICKS, STAIR_TILES);
    return buttons_of(steering, body, hold);
}
