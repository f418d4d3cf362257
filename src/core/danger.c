// What can kill the player, and what the player can defeat.
#include "core/actor.h"
#include "core/boss.h"
#include "core/mover.h"
#include "core/player.h"
#include "core/terrain.h"
#include "core/touch.h"

// Feet that were no deeper than this in an enemy came from above; more than a tick's fall.
#define STOMP_DEPTH 0.45
#define DASH_REACH 0.25 // so that a dash ends short of an enemy or through it, never against it
#define EMBER_INSET 0.2
#define BOSS_INSET 0.4 // its picture is rounder than its box

// How much room `careful` leaves. Each is more than a tick's travel on a conveyor.
#define LEDGE_OVERHANG 0.3
#define HAZARD_ROOM 0.3
#define ENEMY_ROOM 1.25 // time to jump before a walker arrives

#define LOOK_STEP_TILES 0.5f // too short to step over a gap

enum { MAX_SLEEPERS_TOUCHED = 3 * 3 }; // no box that hurts or strikes reaches into more tiles

typedef struct {
    Box box;
    bool touched;
} Probe;

static void probe_mover(const Mover *mover, void *context)
{
    Probe *probe = context;
    probe->touched |= box_overlaps(probe->box, box_grown(mover->box, -EMBER_INSET, -EMBER_INSET));
}

// The sleeping enemies that touch a box around the player. Returns how many.
static int find_sleepers(const World *world, Box box, Actor sleepers[MAX_SLEEPERS_TOUCHED])
{
    int count = 0;
    if (!world->is_crowded)
        return 0;
    FOR_EACH_TILE (x, y, box_area(box)) {
        if (count == MAX_SLEEPERS_TOUCHED || !actor_sleeps_at(world, x, y))
            continue;
        sleepers[count] = actor_at_post(world->level, (Spot){x, y});
        count += box_overlaps(box, body_box(&sleepers[count].body));
    }
    return count;
}

// For a box that overlaps the actor's: a beam ends at the arena's top, and a boss's edges are safe.
static bool only_seems_to_touch(const World *world, const Actor *actor, Box box)
{
    if (actor->kind == ACTOR_BEAM)
        return box.bottom <= world->level->arena.area.top;
    return actor == boss_actor(world) &&
           !box_overlaps(box, box_grown(body_box(&actor->body), -BOSS_INSET, -BOSS_INSET));
}

static bool anything_moving_touches(const World *world, Box box)
{
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (box_overlaps(box, body_box(&actor->body)) && actor_hurts(actor) &&
            !only_seems_to_touch(world, actor, box))
            return true;
    Actor sleepers[MAX_SLEEPERS_TOUCHED];
    for (int i = 0, count = find_sleepers(world, box, sleepers); i < count; i++)
        if (actor_hurts(&sleepers[i]))
            return true;
    Probe probe = {.box = box};
    movers_visit(world->level, MOVERS_HAZARDS, box, world->tick, probe_mover, &probe);
    return probe.touched;
}

static Box hurt_box(const World *world)
{
    return box_grown(body_box(&world->player.body), -HURT_INSET, -HURT_INSET);
}

static bool hurts_player(const World *world)
{
    Box box = hurt_box(world);
    return terrain_hurts(world, box) || anything_moving_touches(world, box);
}

bool danger_is_survived(World *world)
{
    Player *player = &world->player;
    if (player->grace_ticks) {
        player->grace_ticks--;
        return true;
    }
    if (world->no_harm || !hurts_player(world))
        return true;
    if (!(world->progress.abilities & ABILITY_SHIELD))
        return false;
    world->progress.abilities &= (uint8_t)~ABILITY_SHIELD;
    player->grace_ticks = SHIELD_GRACE_TICKS;
    if (terrain_hurts(world, hurt_box(world)))
        player_launch(player, SHIELD_BOUNCE_SPEED, false);
    world->events |= EVENT_SHIELD_LOST;
    return true;
}

static bool strike(World *world, Actor *enemy, PlayerAttack attack, Box player, double feet_before)
{
    Box box = body_box(&enemy->body);
    return box_overlaps(player, box) &&
           (attack == ATTACK_DASH || feet_before <= box.top + STOMP_DEPTH) &&
           actor_hit(world, enemy, attack);
}

static bool strike_all(World *world, PlayerAttack attack, Box box, double feet_before)
{
    bool struck = false;
    for (int i = 0; i < world->actor_count; i++)
        struck |= strike(world, &world->actors[i], attack, box, feet_before);
    Actor sleepers[MAX_SLEEPERS_TOUCHED];
    for (int i = 0, count = find_sleepers(world, box, sleepers); i < count; i++)
        struck |= strike(world, &sleepers[i], attack, box, feet_before);
    if (struck)
        actors_sweep(world);
    return struck;
}

void danger_strike_enemies(World *world, const Body *before, Buttons held)
{
    Player *player = &world->player;
    if (dash_is_striking(player)) {
        if (strike_all(world, ATTACK_DASH, box_grown(body_box(&player->body), DASH_REACH, 0), 0))
            world->events |= EVENT_DASH_HIT;
        return;
    }
    if (body_grounded(before) || player->body.y <= before->y ||
        !strike_all(world, ATTACK_STOMP, box_grown(body_box(&player->body), STOMP_REACH, 0),
                    body_box(before).bottom))
        return;
    bool jumps = held & BUTTON_JUMP;
    player_launch(player, jumps ? JUMP_SPEED : STOMP_SPEED, jumps);
    player->dash_spent = false;
    world->events |= EVENT_STOMP;
}

// From the player's middle to `room` past the leading side.
static Box box_ahead(const World *world, int way, double room)
{
    Box box = body_box(&world->player.body);
    double middle = box_centre(box).x;
    if (way > 0)
        return (Box){middle, box.top, box.right + room, box.bottom};
    return (Box){box.left - room, box.top, middle, box.bottom};
}

bool danger_lies_ahead(const World *world, int way)
{
    const Body *body = &world->player.body;
    if (world->player.stance != STANCE_SWIMMING &&
        !body_has_ground_ahead(world, body, way, LEDGE_OVERHANG))
        return true;
    // On a slope the next step is higher or lower as well.
    double rise = tile_is(body->ground, TRAIT_SLOPE) ? HAZARD_ROOM : 0;
    Box next_step = box_grown(box_ahead(world, way, HAZARD_ROOM), 0, rise);
    if (terrain_hurts(world, next_step) ||
        (world->level->traits & TRAITS_OF_TRIGGERS && trigger_is_within(world, next_step)) ||
        anything_moving_touches(world, box_grown(box_ahead(world, way, ENEMY_ROOM), 0, rise)))
        return true;
    // Once under a drip, the safe way is on.
    return movers_pass_through(world->level, MOVERS_FALLING, next_step) &&
           !movers_pass_through(world->level, MOVERS_FALLING, body_box(body));
}

static bool has_ladder_or_trigger(const Level *level, Box box)
{
    FOR_EACH_TILE (x, y, box_area(box))
        if (tile_is(level_tile(level, x, y), TRAIT_LADDER | TRAITS_OF_TRIGGERS))
            return true;
    return false;
}

bool danger_way_is_clear(const World *world, int way, float tiles)
{
    Body body = world->player.body;
    Box swept = body_box(&body);
    for (int steps = (int)(tiles / LOOK_STEP_TILES); steps > 0; steps--) {
        body.vx = (float)way * LOOK_STEP_TILES * TICKS_PER_SECOND;
        if (body_move(world, &body, MOVE_BRACES) != HIT_FLOOR ||
            body_can_drop(&body) != body_can_drop(&world->player.body))
            return false;
        swept = box_union(swept, body_box(&body));
    }
    Box around = box_grown(swept, 0, 1);
    return !terrain_hurts(world, swept) && !anything_moving_touches(world, around) &&
           !movers_pass_through(world->level, MOVERS_FALLING, swept) &&
           !has_ladder_or_trigger(world->level, box_grown(around, 1, 0));
}
