// How each kind of enemy, a shot and a bomb behave for one tick, and the table of all actors.
#include "core/actor.h"
#include "core/boss_script.h"
#include "core/mover.h"
#include "core/terrain.h"

#define WALKER_OVERHANG 0.1

// ---- Enemies

static Point offset_to_player(const World *world, const Actor *actor)
{
    Point player = body_centre(&world->player.body), self = body_centre(&actor->body);
    return (Point){player.x - self.x, player.y - self.y};
}

static bool player_is_within(const World *world, const Actor *actor, double across, double down)
{
    Point offset = offset_to_player(world, actor);
    return fabs(offset.x) <= across && fabs(offset.y) <= down && !world->player.dead_ticks;
}

static bool sees_player(const World *world, const Actor *actor, double across)
{
    return player_is_within(world, actor, across, ATTACK_TILES_Y) &&
           terrain_line_is_clear(world, body_centre(&actor->body),
                                 body_centre(&world->player.body));
}

// Adds `speed` toward the player.
static void thrust(const World *world, Actor *actor, float speed)
{
    Point offset = offset_to_player(world, actor);
    double distance = point_distance(offset, (Point){0});
    if (distance < BOX_EPSILON)
        return;
    actor->body.vx += (float)(offset.x / distance) * speed;
    actor->body.vy += (float)(offset.y / distance) * speed;
    actor->facing = offset.x < 0 ? -1 : 1;
}

static void fly(const World *world, Actor *actor, float acceleration, float drag)
{
    Body *body = &actor->body;
    if (actor->state == STATE_ATTACKING)
        thrust(world, actor, acceleration / TICKS_PER_SECOND);
    else if (fabsf(body->vx) + fabsf(body->vy) < 0.05f)
        body->vx = body->vy = 0;
    if (body->vx == 0 && body->vy == 0)
        return;
    body->vx *= 1 - drag / TICKS_PER_SECOND;
    body->vy *= 1 - drag / TICKS_PER_SECOND;
    body_move(world, body, MOVE_FLIES);
}

static void give_up_if_outrun(const World *world, Actor *actor)
{
    if (!player_is_within(world, actor, GIVE_UP_TILES, GIVE_UP_TILES))
        actor->state = STATE_CALM;
}

static bool way_is_safe(const World *world, const Actor *walker)
{
    const Body *body = &walker->body;
    Point centre = body_centre(body);
    int ahead = floor_int(centre.x + walker->facing * BODY_WIDTH / 2);
    return !tile_is(level_tile(world->level, ahead, floor_int(centre.y)), TRAIT_HAZARD) &&
           body_has_ground_ahead(world, body, walker->facing, WALKER_OVERHANG);
}

// Whether a walker can stay on its kind of ground, unhindered, at this point of its row.
static inline bool is_walkway(const Level *level, const Body *body, double x)
{
    int column = floor_int(x), row = (int)(body->y + 1);
    return level_tile(level, column, row) == body->ground &&
           !tile_is(level_tile(level, column, row - 1),
                    TRAIT_SOLID | TRAIT_SWITCHED | TRAIT_HAZARD);
}

// The ticks for which a walker can go on before it comes near a tile that it has not looked at.
static int clear_ticks(const Level *level, const Actor *walker)
{
    const double stride = WALKER_SPEED * TICK_SECONDS;
    const Body *body = &walker->body;
    double left = body->x - 2 * stride, right = body->x + BODY_WIDTH + 2 * stride;
    // A lift may come up through a platform.
    bool is_plain = body->ground == TILE_BLOCK || body->ground == TILE_ICE ||
                    (body->ground == TILE_JUMP_THROUGH && !(level->movers.kinds & MOVERS_LIFTS));
    if (!is_plain || !is_walkway(level, body, left) || !is_walkway(level, body, right))
        return 0;
    double room = walker->facing < 0 ? left - floor_int(left) : floor_int(right) + 1 - right;
    return 1 + (int)(room / stride);
}

// Most of a walker's life is spent on a plain floor with nothing in the way, where this comes to
// the same as body_move at a fraction of the cost.
static bool walk_on_plain_floor(const Level *level, Actor *walker)
{
    Body *body = &walker->body;
    if (walker->ticks == 0)
        walker->ticks = (uint8_t)clear_ticks(level, walker);
    if (walker->ticks == 0)
        return false;
    walker->ticks--;
    body->vx = (float)walker->facing * WALKER_SPEED;
    body->x += body->vx * TICK_SECONDS;
    return true;
}

// `ticks` counts down a stretch that is known to be clear.
static void walker_step(World *world, Actor *walker)
{
    if (walk_on_plain_floor(world->level, walker))
        return;
    Body *body = &walker->body;
    unsigned how = 0;
    if (body_grounded(body)) {
        bool safe = way_is_safe(world, walker);
        walker->facing = (int8_t)(safe ? walker->facing : -walker->facing);
        body->vx = safe ? (float)walker->facing * WALKER_SPEED : 0;
        // A conveyor may hurry it along, but never drag it backward over an edge.
        how = body_ground_speed(body) * body->vx > 0 ? 0 : MOVE_BRACES;
    }
    if (body_move(world, body, how) & HIT_WALL)
        walker->facing = (int8_t)-walker->facing;
}

static void flyer_step(World *world, Actor *flyer)
{
    if (player_is_within(world, flyer, ATTACK_TILES_X, ATTACK_TILES_Y))
        flyer->state = STATE_ATTACKING;
    else
        give_up_if_outrun(world, flyer);
    fly(world, flyer, FLYER_THRUST, FLYER_DRAG);
}

static void bat_step(World *world, Actor *bat)
{
    if (bat->state == STATE_WARNING) {
        bat->body.vy += BAT_SWOOP_SPEED / BAT_DROP_TICKS;
        body_move(world, &bat->body, MOVE_FLIES);
        if (++bat->ticks == BAT_DROP_TICKS)
            bat->state = STATE_ATTACKING;
    } else if (bat->state == STATE_CALM && sees_player(world, bat, BAT_SIGHT_TILES_X)) {
        // It drops only once; after that it is already on the wing.
        bat->state = bat->ticks ? STATE_ATTACKING : STATE_WARNING;
    } else {
        give_up_if_outrun(world, bat);
        fly(world, bat, BAT_THRUST, BAT_DRAG);
    }
}

static void shot_step(World *world, Actor *shot)
{
    fly(world, shot, SHOT_THRUST, SHOT_DRAG);
    if (++shot->ticks >= SHOT_TICKS)
        shot->state = STATE_GONE;
}

// From the side that faces the player or, if that is walled, from the top or bottom.
static bool fire(World *world, const Actor *gunner)
{
    Point offset = offset_to_player(world, gunner);
    Spot post = level_spot(world->level, gunner->post);
    const double out = 0.5 + SMALL_BODY_SIZE / 2, middle = 0.5 - SMALL_BODY_SIZE / 2;
    bool sideways = fabs(offset.x) >= fabs(offset.y);
    for (int tries = 0; tries < 2; tries++, sideways = !sideways) {
        Body body = {.x = post.x + middle + (sideways ? copysign(out, offset.x) : 0),
                     .y = post.y + middle + (sideways ? 0 : copysign(out, offset.y)),
                     .size = actor_table[ACTOR_SHOT].size};
        if (!body_fits(world, &body, MOVE_FLIES))
            continue;
        Actor *shot = actor_add(world, ACTOR_SHOT, body, MAX_SHOTS);
        if (!shot)
            return false;
        shot->state = STATE_ATTACKING;
        thrust(world, shot, SHOT_LAUNCH_SPEED);
        return true;
    }
    return false;
}

// `ticks` counts up to GUNNER_RELOAD_TICKS.
static void gunner_step(World *world, Actor *gunner)
{
    if (!sees_player(world, gunner, ATTACK_TILES_X)) {
        gunner->ticks = 0;
    } else {
        gunner->facing = offset_to_player(world, gunner).x < 0 ? -1 : 1;
        // With too many shots in the air it holds its fire, and keeps warning.
        if (gunner->ticks < GUNNER_RELOAD_TICKS - 1)
            gunner->ticks++;
        else if (fire(world, gunner))
            gunner->ticks = 0;
    }
    bool warns = gunner->ticks >= GUNNER_RELOAD_TICKS - GUNNER_WARNING_TICKS;
    gunner->state = warns ? STATE_WARNING : STATE_CALM;
}

// ---- Bombs

void bomb_drop(World *world)
{
    Box player = body_box(&world->player.body);
    Body body = {.x = box_centre(player).x - SMALL_BODY_SIZE / 2,
                 .y = player.bottom - SMALL_BODY_SIZE,
                 .ground = world->player.body.ground,
                 .size = actor_table[ACTOR_BOMB].size};
    if (world->progress.bombs > 0 && actor_add(world, ACTOR_BOMB, body, MAX_LIT_BOMBS))
        world->progress.bombs--;
}

// The radius is between tile centres; the extra half tile takes in what it only partly covers.
static bool is_in_blast(Point bomb, Point point)
{
    const double reach = BOMB_RADIUS_TILES + 0.5;
    double dx = point.x - bomb.x, dy = point.y - bomb.y;
    return dx * dx + dy * dy <= reach * reach;
}

static void blast(World *world, Point centre)
{
    FOR_EACH_TILE (x, y, area_around(point_spot(centre), BOMB_RADIUS_TILES + 1)) {
        Tile tile = terrain_tile_with(world, x, y, TRAIT_BLASTABLE);
        bool is_here = tile_is(tile, TRAIT_ENEMY) ? actor_sleeps_at(world, x, y) : tile != TILE_AIR;
        if (is_here && is_in_blast(centre, box_centre(box_of_tile(x, y))))
            terrain_change(world, x, y);
    }
    for (Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (is_in_blast(centre, body_centre(&actor->body)))
            actor_hit(world, actor, ATTACK_BLAST);
    world->events |= EVENT_BLAST;
}

// `ticks` counts up through the fuse, then again from 0 through the blast.
static void bomb_step(World *world, Actor *bomb)
{
    bomb->ticks++;
    if (bomb->state == STATE_ATTACKING) {
        bomb->state = bomb->ticks < BOMB_BLAST_TICKS ? STATE_ATTACKING : STATE_GONE;
        return;
    }
    body_move(world, &bomb->body, 0);
    if (bomb->ticks < BOMB_FUSE_TICKS)
        return;
    bomb->state = STATE_ATTACKING;
    bomb->ticks = 0;
    blast(world, body_centre(&bomb->body));
}

// ---- The table

enum {
    NEVER = 0,
    ALWAYS = UINT8_MAX,
    IN_ATTACK = 1 << STATE_ATTACKING,
    STOMP = 1 << ATTACK_STOMP,
    DASH = 1 << ATTACK_DASH,
    BLAST = 1 << ATTACK_BLAST,
};

#define BOSS(size_, attacks)                                                                       \
    .size = (size_), .weak_to = (attacks), .hurts = IN_ATTACK, .is_in_boss_fight = true,           \
    .step = boss_step
#define ENEMY(tile_, attacks, hurts_, step_)                                                       \
    .tile = (tile_), .weak_to = (attacks), .hurts = (hurts_), .step = (step_)

const ActorInfo actor_table[ACTOR_KIND_COUNT] = {
    [ACTOR_WALKER] = {ENEMY(TILE_WALKER, STOMP | DASH | BLAST, ALWAYS, walker_step)},
    [ACTOR_FLYER] = {ENEMY(TILE_FLYER, BLAST, ALWAYS, flyer_step)},
    [ACTOR_GUNNER] = {ENEMY(TILE_GUNNER, BLAST, NEVER, gunner_step)},
    [ACTOR_BAT] = {ENEMY(TILE_BAT, STOMP | DASH | BLAST, ALWAYS, bat_step)},
    [ACTOR_SHOT] = {.size = BODY_SMALL, .weak_to = BLAST, .hurts = ALWAYS, .step = shot_step},
    [ACTOR_BOMB] = {.size = BODY_SMALL, .step = bomb_step},
    [ACTOR_REAPER] = {BOSS(BODY_TALL_BOSS, STOMP)},
    [ACTOR_OOM_KILLER] = {BOSS(BODY_WIDE_BOSS, 0)}, // only a bomb inside it will do
    [ACTOR_LOGIN] = {BOSS(BODY_TALL_BOSS, DASH)},
    [ACTOR_SCYTHE] = {.hurts = IN_ATTACK, .is_in_boss_fight = true, .step = floor_attack_step},
    [ACTOR_WAVE] = {.hurts = IN_ATTACK, .is_in_boss_fight = true, .step = floor_attack_step},
    [ACTOR_BEAM] = {.size = BODY_COLUMN,
                    .hurts = IN_ATTACK,
                    .is_in_boss_fight = true,
                    .step = beam_step},
    [ACTOR_LEAK] = {.is_in_boss_fight = true, .step = leak_step},
    [ACTOR_PROMPT] = {.is_in_boss_fight = true, .step = prompt_step},
};
