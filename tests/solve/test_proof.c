// "Impossible" must never be wrong, so the proof is held against random play on random levels.
#include "solve/proof.h"
#include "solve/solving.h"
#include "support/test.h"
#include "support/trial.h"

#include <stdio.h>

enum { SEEDS = 600, PLAY_TICKS = 900 };

// Few of the richest levels can be proved anything about, so most have only some of the tiles.
static const char *const palettes[] = {
    "#", "##l^", "####=w", "####/\\s", "####kd%xg", "####~!i<>", "######-|+", TRIAL_EVERY_TILE,
};

static const char *palette_of(uint64_t seed)
{
    return palettes[seed % COUNT_OF(palettes)];
}

static void assert_foreseen(const Proof *proof, const World *world, uint64_t seed)
{
    Area area = box_area(trial_box(world));
    for (int y = max_int(area.top, 0); y <= min_int(area.bottom, world->level->height - 1); y++)
        for (int x = area.left; x <= area.right; x++)
            if (!world->player.dead_ticks && !proof_may_touch(proof, (Spot){x, y}))
                fail_msg("seed %d touches %d,%d at tick %d", (int)seed, x + 1, y + 1, world->tick);
}

// Returns how many tiles of the top row were ruled out.
static int check_random_play(World *world, uint64_t seed)
{
    Effort effort = {0};
    Proof proof = {0};
    NavLevel level = {.real = world->level, .effort = &effort};
    while (!nav_level_work(&level))
        continue;
    proof_begin(&proof, &level, world);
    while (!proof_work(&proof))
        continue;
    while (world->tick < PLAY_TICKS && !world->won) {
        world_step(world, trial_random_buttons(seed, world->tick));
        assert_foreseen(&proof, world, seed);
    }
    int ruled_out = 0;
    for (int x = 0; x < world->level->width; x++)
        ruled_out +=
            level_tile(world->level, x, 0) == TILE_AIR && !proof_may_touch(&proof, (Spot){x, 0});
    proof_free(&proof);
    nav_level_free(&level);
    return ruled_out;
}

TEST(random_play_touches_no_tile_that_the_proof_rules_out)
{
    int ruled_out = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = trial_start_random(seed, palette_of(seed), 0);
        // The solver may also be started in the middle of a run.
        while (seed % 3 == 0 && world->tick < PLAY_TICKS / 4)
            world_step(world, trial_random_buttons(seed, world->tick));
        ruled_out += check_random_play(world, seed);
    }
    assert_true(ruled_out > SEEDS);
}

// A level with every tile is always declined, so each tile of the table is also tried by itself.
TEST(each_tile_is_allowed_for_or_declined)
{
    for (Tile tile = TILE_BLOCK; tile < TILE_SIGN; tile++) {
        char character = tile_table[tile].characters[0];
        char palette[] = {'#', '#', character, '\0'};
        for (uint64_t seed = 0; seed < 6 && tile != TILE_START && !tile_is(tile, TRAIT_PIPE);
             seed++)
            check_random_play(trial_start_random(seed, palette, 0), seed);
    }
}

TEST(a_level_with_a_tile_that_the_proof_does_not_know_is_never_impossible)
{
    const Outcome *outcome =
        solving("...###\nP*.#@#\n######\n", (SolveOptions){.budget_steps = 60000});
    assert_int_equal(outcome->verdict, VERDICT_UNDECIDED);
}

TEST(no_level_that_random_play_wins_is_called_impossible)
{
    int won = 0, impossible = 0;
    for (uint64_t seed = 0; seed < SEEDS / 2; seed++) {
        char palette[200];
        const char *tiles = palette_of(seed);
        snprintf(palette, sizeof palette, "%s%s%s%s@", tiles, tiles, tiles, "################");
        World *world = trial_start_random(seed, palette, 0);
        Verdict verdict = solving_world(world, true, (SolveOptions){.budget_steps = 6000})->verdict;
        while (world->tick < PLAY_TICKS && !world->won)
            world_step(world, trial_random_buttons(seed, world->tick));
        if (world->won && verdict == VERDICT_IMPOSSIBLE)
            fail_msg("seed %d", (int)seed);
        won += world->won;
        impossible += verdict == VERDICT_IMPOSSIBLE;
    }
    assert_true(won > SEEDS / 20 && impossible > SEEDS / 50);
}
