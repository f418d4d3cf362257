#include "core/boss_script.h"

enum {
    BEAM_WARNING_TICKS = 56, // she must move off the spot, which takes longer than a jump
    BEAM_TICKS = 22,
    BEAM_SPACING_TILES = 5,
    OFFER_TICKS = 10 * TICKS_PER_SECOND,
};

Actor *attack_add(World *world, ActorKind kind, Point feet, Mood mood)
{
    int in_fight = 0;
    for (int i = 0; i < world->actor_count; i++)
        in_fight += actor_table[world->actors[i].kind].is_in_fight;
    if (in_fight == MAX_FIGHT_ACTORS)
        return NULL;
    Body body = {.size = (uint8_t)actor_table[kind].size};
    body.x = feet.x - body_extent(&body).x / 2;
    body.y = feet.y - body_extent(&body).y;
    Actor *actor = actor_add(world, kind, body, MAX_FIGHT_ACTORS);
    actor->mood = (uint8_t)mood;
    return actor;
}

const Actor *attack_find(const World *world, ActorKind kind)
{
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (actor->kind == kind && actor->mood != MOOD_GONE)
            return actor;
    return NULL;
}

void offer_add(World *world, ActorKind kind, Point feet)
{
    world->fight.offer_ticks = 0;
    attack_add(world, kind, feet, MOOD_CALM);
}

bool offer_is_taken(World *world, Actor *offer, double reach)
{
    bool is_taken =
        !world->player.dead_ticks && box_overlaps(box_grown(body_box(&offer->body), reach, reach),
                                                  body_box(&world->player.body));
    if (is_taken || ++world->fight.offer_ticks >= OFFER_TICKS)
        offer->mood = MOOD_GONE;
    return is_taken;
}

void attack_with_waves(World *world, Actor *boss)
{
    for (int way = -1; way <= 1; way += 2) {
        Point feet = {boss_feet(boss).x + way * body_extent(&boss->body).x / 2,
                      world->level->arena.area.bottom + 1};
        Actor *wave = attack_add(world, ACTOR_WAVE, feet, MOOD_WARNING);
        if (wave)
            wave->facing = (int8_t)way;
    }
    world->events |= EVENT_BOSS_SLAM;
}

void attack_with_beams(World *world, Actor *boss)
{
    (void)boss;
    Area area = world->level->arena.area;
    for (int i = 0; i <= boss_phase(world); i++) {
        int offset = (i + 1) / 2 * (i % 2 ? world->player.facing : -world->player.facing);
        int x = body_spot(&world->player.body).x + offset * BEAM_SPACING_TILES;
        if (x >= area.left && x <= area.right)
            attack_add(world, ACTOR_BEAM, (Point){x + 0.5, area.bottom + 1}, MOOD_WARNING);
    }
}

void skimmer_step(World *world, Actor *skimmer)
{
    if (skimmer->mood == MOOD_WARNING) {
        if (++skimmer->ticks > BOSS_WARNING_TICKS)
            skimmer->mood = MOOD_ATTACKING;
        return;
    }
    Area area = world->level->arena.area;
    Body *body = &skimmer->body;
    body->vx = (float)skimmer->facing * (skimmer->kind == ACTOR_SCYTHE ? SCYTHE_SPEED : WAVE_SPEED);
    body->x += body->vx * TICK_SECONDS;
    if (skimmer->facing < 0 ? body->x > area.left : body_box(body).right < area.right + 1)
        return;
    skimmer->mood = skimmer->turns ? MOOD_WARNING : MOOD_GONE;
    skimmer->turns -= skimmer->turns > 0;
    skimmer->facing = (int8_t)-skimmer->facing;
    skimmer->ticks = 0;
    body->vx = 0;
}

void beam_step(World *world, Actor *beam)
{
    (void)world;
    if (++beam->ticks >= BEAM_WARNING_TICKS)
        beam->mood = beam->ticks < BEAM_WARNING_TICKS + BEAM_TICKS ? MOOD_ATTACKING : MOOD_GONE;
}
