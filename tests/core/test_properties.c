// What holds on any level under any input.
#include "core/actor.h"
#include "core/terrain.h"
#include "support/test.h"
#include "support/trial.h"
#include "support/world_hash.h"

#include <math.h>

static const char *const mixes[] = {
    TRIAL_EVERY_TILE,  "##//\\\\=w",      "#/\\=--||+<>~w",     "#~~~xxxfvwg%",
    "##[[]]cc*&wf-|x", "###aaaa*&z/\\=s", "###hhhh*&=/\\[]ca|",
};

static World *start(uint64_t seed, int indent)
{
    World *world = trial_start_random(seed, mixes[seed % COUNT_OF(mixes)], indent);
    world->no_harm = seed % 3 > 0;
    return world;
}

static bool is_in_solid(const World *world, double x, double y)
{
    Tile tile = terrain_tile(world, floor_int(x), floor_int(y));
    double across = x - floor(x), down = y - floor(y);
    if (tile_is(tile, TRAIT_SLOPE))
        return down > (tile == TILE_SLOPE_UP ? 1 - across : across);
    return tile_is(tile, TRAIT_SOLID);
}

// By the core's own test, and by one that shares nothing with it.
static bool fits(const World *world, const Body *body, unsigned how)
{
    Box box = box_grown(body_box(body), -1e-5, -1e-5);
    for (int corner = 0; corner < 4; corner++)
        if (is_in_solid(world, corner % 2 ? box.left : box.right,
                        corner / 2 ? box.top : box.bottom))
            return false;
    return body_fits(world, body, how);
}

static bool all_bodies_fit(const World *world)
{
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const ActorInfo *info = &actor_table[actor->kind];
        // What is known to fly must stay out of platforms too.
        bool flies =
            actor->kind == ACTOR_FLYER || actor->kind == ACTOR_BAT || actor->kind == ACTOR_SHOT;
        if (!tile_is(info->tile, TRAIT_SOLID) && !info->is_in_boss_fight &&
            !fits(world, &actor->body, flies ? MOVE_FLIES : 0))
            return false;
    }
    return fits(world, &world->player.body, 0);
}

TEST(no_body_is_ever_inside_a_solid_and_the_player_never_leaps_across_space)
{
    for (uint64_t seed = 0; seed < 160; seed++) {
        World *world = start(seed, seed < 8 ? TRIAL_FAR_INDENT : 0);
        const Body *body = &world->player.body;
        for (int tick = 0; tick < 600; tick++) {
            Body before = *body;
            world_step(world, trial_random_buttons(seed, tick));
            bool leapt = fabs(body->x - before.x) > 0.6 ||
                         fabs(body->y - before.y) >
                             0.6 + (world->player.stance == STANCE_DASHING ? DASH_NUDGE : 0);
            if (!all_bodies_fit(world) ||
                (leapt && !(world->events & (EVENT_RESPAWN | EVENT_PIPE))))
                fail_msg("seed %d, tick %d", (int)seed, tick);
        }
    }
}

// With `meddles`, a copy goes its own way on the same journal at every tick.
static uint64_t play(uint64_t seed, bool meddles)
{
    World *world = start(seed, seed == 0 ? TRIAL_FAR_INDENT : 0), copy;
    uint64_t hash = 0;
    for (int tick = 0; tick < 400; tick++) {
        if (tick % 40 == 0)
            world_copy(&copy, world);
        if (meddles)
            world_step(&copy, trial_random_buttons(~seed, tick));
        world_step(world, trial_random_buttons(seed, tick));
        hash = hash_mix(hash, world_hash(world));
    }
    return hash;
}

TEST(the_same_inputs_give_the_same_states_whatever_copies_do)
{
    for (uint64_t seed = 0; seed < 40; seed++)
        assert_int_equal(play(seed, false), play(seed, true));
}

TEST(a_copy_carries_on_as_the_original_would)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        World *world = start(seed, 0), copies[2] = {*world};
        for (int tick = 0; tick < 300; tick++) {
            World *copy = &copies[(tick + 1) % 2];
            world_copy(copy, &copies[tick % 2]);
            world_step(copy, trial_random_buttons(seed, tick));
            world_step(world, trial_random_buttons(seed, tick));
            assert_int_equal(world_hash(copy), world_hash(world));
        }
    }
}

static Point end_of_run(uint64_t seed, int indent)
{
    World *world = trial_start_random(seed, "###=is", indent);
    for (int tick = 0; tick < 45; tick++)
        world_step(world, trial_random_buttons(seed, tick));
    return (Point){world->player.body.x - indent, world->player.body.y};
}

TEST(play_at_the_far_end_of_the_widest_level_is_as_at_the_near_end)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Point near = end_of_run(seed, 0), far = end_of_run(seed, TRIAL_FAR_INDENT);
        assert_near(far.x, near.x, 1e-6);
        assert_near(far.y, near.y, 1e-6);
    }
}

TEST(the_traits_near_a_box_include_all_within_a_tile_of_it)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        const Level *level = start(seed, 0)->level;
        for (int i = 0; i < 2000; i++) {
            uint64_t hash = hash_mix(seed, (uint64_t)i);
            Box box =
                box_moved((Box){0, 0, (1 + i % 6) / 4.0, (1 + i % 5) / 4.0},
                          (double)(hash % (uint64_t)(4 * level->width + 16)) / 4 - 2,
                          (double)((hash >> 32) % (uint64_t)(4 * level->height + 16)) / 4 - 2);
            unsigned unseen = TRAITS_SELDOM_NEAR & ~level_traits_near(level, box);
            Area area = box_area(box_grown(box, 1, 1));
            for (int y = area.top; y <= area.bottom; y++)
                for (int x = area.left; x <= area.right; x++)
                    assert_false(tile_is(level_tile(level, x, y), unseen));
        }
    }
}
