#include "core/player.h"

#include "core/body.h"
#include "core/danger.h"

// Faster than a sinking lift, so that Down leaves one too.
#define DROP_SPEED 6.0f

static float approach(float value, float goal, float most)
{
    if (value < goal)
        return value + most < goal ? value + most : goal;
    return value - most > goal ? value - most : goal;
}

static void run(Body *body, int way, bool walks)
{
    static const Grip usual_grip = {RUN_ACCELERATION, RUN_BRAKING, RUN_BRAKING};
    const TileInfo *ground = &tile_table[body->ground];
    const Grip *grip = ground->grip.speeding > 0 ? &ground->grip : &usual_grip;
    float top_speed = ground->top_speed > 0 ? ground->top_speed : RUN_SPEED;
    float goal = (float)way * (walks ? WALK_SPEED : top_speed);
    float change = grip->speeding;
    if (body->vx * (goal - body->vx) < 0)
        change = (float)way * body->vx < 0 ? grip->turning : grip->slowing;
    body->vx = approach(body->vx, goal, change / TICKS_PER_SECOND);
}

void player_launch(Player *player, float speed, bool is_jump)
{
    body_launch(&player->body, speed);
    player->jumping = is_jump;
    player->launched = true;
    player->coyote_ticks = 0;
    player->jump_buffer_ticks = 0;
}

static void jump(World *world, Buttons held, Buttons pressed)
{
    Player *player = &world->player;
    Body *body = &player->body;
    // Both timers count this tick too.
    if (pressed & BUTTON_JUMP)
        player->jump_buffer_ticks = JUMP_BUFFER_TICKS + 1;
    if (body_grounded(body))
        player->coyote_ticks = COYOTE_TICKS + 1;

    if (player->jump_buffer_ticks && player->coyote_ticks) {
        player_launch(player, JUMP_SPEED, true);
        world->events |= EVENT_JUMP;
        return;
    }
    if (player->jump_buffer_ticks)
        player->jump_buffer_ticks--;
    if (player->coyote_ticks)
        player->coyote_ticks--;
    if (player->jumping && !(held & BUTTON_JUMP) && body->vy < -JUMP_CUT_SPEED)
        body->vy = -JUMP_CUT_SPEED;
    player->jumping &= body->vy < -JUMP_CUT_SPEED;
}

// Ground that lies ahead may still be a short drop away, as where a slope starts from a notch.
static bool would_lose_footing(const World *world, float speed)
{
    Body next = world->player.body;
    next.vx = speed;
    return !(body_move(world, &next, MOVE_BRACES) & HIT_FLOOR);
}

// Whether `careful` stops motion at this speed.
static bool balks_at(World *world, float speed)
{
    int way = (speed > 0) - (speed < 0);
    if (!way || !(danger_lies_ahead(world, way) || would_lose_footing(world, speed)))
        return false;
    world->player.blocked = (int8_t)way;
    return true;
}

// Returns true if the player must stand firm against whatever the ground is doing.
static bool take_care(World *world)
{
    Body *body = &world->player.body;
    float speed = body_ground_speed(body);
    if (!body_grounded(body) || !balks_at(world, speed))
        return false;
    // Safe steps against a conveyor are kept, or the player could never walk away from its end.
    if (speed * body->vx > 0 || balks_at(world, body->vx))
        body->vx = 0;
    return true;
}

void player_move(World *world, Buttons held, Buttons pressed)
{
    Player *player = &world->player;
    Body *body = &player->body;
    int way = !!(held & BUTTON_RIGHT) - !!(held & BUTTON_LEFT);
    if (way)
        player->facing = (int8_t)way;
    player->blocked = 0;
    run(body, way, held & BUTTON_WALK);
    jump(world, held, pressed);

    unsigned how = MOVE_ROUNDS_CORNERS;
    // Only after a jump: otherwise nobody could step into a one-tile gap.
    if (player->launched)
        how |= MOVE_CATCHES_LEDGES;
    if (held & BUTTON_CAREFUL && take_care(world))
        how |= MOVE_BRACES;
    if (held & BUTTON_DOWN) {
        how |= MOVE_DROPS;
        if (body_can_drop(body))
            body->vy = DROP_SPEED;
    }

    bool was_grounded = body_grounded(body);
    int heading = body_ground_speed(body) < 0 ? -1 : 1;
    unsigned hits = body_move(world, body, how);
    if (hits & HIT_WALL)
        player->blocked = (int8_t)heading;
    if (hits & HIT_TRAMPOLINE) {
        player_launch(player, -body->vy, false);
        world->events |= EVENT_BOUNCE;
    } else if (hits & HIT_FLOOR) {
        // Even a landing that slides off the edge within the tick earns a jump.
        player->coyote_ticks = COYOTE_TICKS;
        player->launched = player->jumping = false;
        world->events |= was_grounded ? 0 : EVENT_LAND;
    }
}
