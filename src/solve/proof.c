// The fill follows the cell that holds the player's centre. With each cell it keeps two bounds on
// how high the centre can be until it next has something to push off. `apex` is the top of a jump.
// `glide` sinks with every column crossed, as no flight outruns the fastest fall. Every doubt is
// settled in the player's favour: once the fill meets something whose effect on those bounds is not
// modelled, such as a ladder, the player is taken to fly, and only walls and hazards stop her.
#include "solve/proof.h"

#include "core/body.h"
#include "core/terrain.h"

#include <stdio.h>

// Heights are in tiles above the foot of the row under the level, so 0 means never reached.
typedef struct Bounds {
    float apex, glide;
    uint8_t coyote_rows; // that it may still drop and then make a late jump
    bool queued, touched;
} Bounds;

#define SINK_PER_COLUMN (MAX_FALL_SPEED / RUN_SPEED)
#define ROUNDING 0.02f
#define BOUNDLESS 1e9f

enum { COYOTE_ROWS = 4 }; // more than the fastest fall in coyote time, from anywhere in a cell

// The bounds allow for all that these traits do.
enum {
    MODELLED_TRAITS = TRAIT_SOLID | TRAIT_SLOPE | TRAIT_PLATFORM | TRAIT_HAZARD | TRAIT_CHANGES |
                      TRAIT_REGROWS | TRAIT_BLASTABLE | TRAIT_ENEMY | TRAIT_STOMPABLE |
                      TRAIT_MOVER | TRAIT_TOUCH,
    MOVING_ABILITIES = ABILITY_DASH | ABILITY_CLAWS, // any other may get her past a hazard
};

// A refill is of no use without the dash, and with the dash she is taken to fly.
static bool is_modelled(Tile tile)
{
    const TileInfo *info = &tile_table[tile];
    bool has_known_touch =
        info->gives || info->refills || tile == TILE_PORTAL || tile == TILE_CHECKPOINT;
    return !(info->traits & ~(unsigned)(MODELLED_TRAITS | TRAIT_SWITCHED)) &&
           info->top_speed <= RUN_SPEED && (has_known_touch || !tile_is(tile, TRAIT_TOUCH));
}

// The fill starts again whenever it finds that the player may have more than it assumed.
static void assume(Proof *proof, bool *has, bool is_possible)
{
    if (is_possible && !*has)
        *has = proof->flood_again = true;
}

static void assume_abilities(Proof *proof, unsigned abilities)
{
    assume(proof, &proof->flies, abilities);
    assume(proof, &proof->passes_hazards, abilities & ~(unsigned)MOVING_ABILITIES);
    assume(proof, &proof->dashes, abilities & ABILITY_DASH);
}

// Row -1 stands for the whole sky, and a row under the level is included.
static Bounds *bounds_at(const Proof *proof, int x, int y)
{
    return &proof->cells[level_cell(proof->world.level, x, y + 1)];
}

static float height_of(const Proof *proof, float y)
{
    return (float)proof->world.level->height + 1 - y;
}

static bool is_wall(const Proof *proof, int x, int y)
{
    const Level *level = proof->world.level;
    Tile tile = level_tile(level, x, y);
    // Under the level there is room for her centre, but only a dash takes her whole body there.
    if (y >= level->height && !tile_is(tile, TRAIT_SOLID))
        return y > level->height || (!proof->dashes && is_wall(proof, x, y - 1));
    if (tile_is(tile, TRAIT_SWITCHED))
        return !proof->switches && tile_is(terrain_tile(&proof->world, x, y), TRAIT_SOLID);
    if (tile_is_gate(tile))
        return !proof->has[tile_table[tile].opened_by] && terrain_tile(&proof->world, x, y) == tile;
    return tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_SLOPE | TRAIT_CHANGES);
}

static void raise_bounds(Bounds *bounds, Bounds other)
{
    bounds->apex = max_float(bounds->apex, other.apex);
    bounds->glide = max_float(bounds->glide, other.glide);
    bounds->coyote_rows = (uint8_t)max_int(bounds->coyote_rows, other.coyote_rows);
}

// How far above the top of a flight its glide bound starts: the fall is slow at first, and the
// first column may be crossed at once.
static float glide_lead(const Proof *proof)
{
    float gravity = FALL_GRAVITY * proof->world.level->gravity;
    return MAX_FALL_SPEED * MAX_FALL_SPEED / (2 * gravity) + SINK_PER_COLUMN + ROUNDING;
}

static Bounds launch(const Proof *proof, float centre_y, float speed)
{
    if (proof->flies)
        return (Bounds){.apex = BOUNDLESS, .glide = BOUNDLESS};
    float seconds = speed / (RISE_GRAVITY * proof->world.level->gravity);
    float rise = speed * seconds / 2;
    float top = height_of(proof, centre_y) + rise + ROUNDING;
    // A jump may be late, and may be nudged on round a corner in every row that it rises through.
    seconds += (float)(COYOTE_TICKS + 2) / TICKS_PER_SECOND;
    float columns = seconds * RUN_SPEED + (rise + 1) * (float)CORNER_NUDGE;
    return (Bounds){.apex = top,
                    .glide = top + glide_lead(proof) + columns * SINK_PER_COLUMN,
                    .coyote_rows = COYOTE_ROWS};
}

static float fastest_launch(const Level *level)
{
    float speed = JUMP_SPEED;
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        speed = max_float(speed, level->tile_counts[tile] ? tile_table[tile].launch_speed : 0);
    return speed;
}

// Adds whatever a body whose centre is in row `y` could push off in column `x`.
static void push_off(const Proof *proof, Bounds *bounds, int x, int y)
{
    const Level *level = proof->world.level;
    Tile below = level_tile(level, x, y + 1);
    if (!is_wall(proof, x, y) && (tile_is_floor(below) || tile_is(below, TRAIT_SWITCHED)))
        raise_bounds(bounds, launch(proof, (float)(y + 1 - BODY_HEIGHT / 2),
                                    max_float(tile_table[below].launch_speed, JUMP_SPEED)));
    for (int row = y; row <= y + 1; row++) {
        // A slope lifts a rising body without slowing it.
        if (tile_is(level_tile(level, x, row), TRAIT_SLOPE))
            raise_bounds(bounds, launch(proof, (float)y, fastest_launch(level)));
        if (nav_level_has_foothold(proof->level, x, row, FOOTHOLD_LIFT | FOOTHOLD_ENEMY))
            raise_bounds(bounds, launch(proof, (float)y, JUMP_SPEED));
    }
}

static void enter(Proof *proof, int x, int y, Bounds bounds)
{
    Bounds *known = bounds_at(proof, x, y);
    if (bounds.apex <= known->apex && bounds.glide <= known->glide &&
        bounds.coyote_rows <= known->coyote_rows)
        return;
    raise_bounds(known, bounds);
    // The highest first, since they raise the rest.
    if (!known->queued)
        heap_push(&proof->open, proof->level->effort,
                  (HeapItem){-(int)known->glide, (int)(known - proof->cells)});
    known->queued = true;
}

static void pick_up(Proof *proof, int x, int y)
{
    const TileInfo *info = &tile_table[level_tile(proof->world.level, x, y)];
    if (info->gives || info->grants)
        bounds_at(proof, x, y)->touched = true;
    assume(proof, &proof->has[info->gives], info->gives != ITEM_NONE && info->gives != ITEM_COIN);
    assume_abilities(proof, info->grants);
}

static void touch(Proof *proof, int x, int y)
{
    const Level *level = proof->world.level;
    bounds_at(proof, x, y)->touched = true;
    proof->touches_goal |= level_is_goal(level, x, y);
    assume(proof, &proof->switches, tile_is(level_tile(level, x, y), TRAIT_SWITCH));
    // Her reach for a pick-up is less than a column beyond her body.
    for (int column = x - 1; column <= x + 1; column++)
        pick_up(proof, column, y);
}

static void move(Proof *proof, Spot from, int dx, int dy, Bounds bounds)
{
    const Level *level = proof->world.level;
    int x = from.x + dx, y = from.y + dy;
    assume(proof, &proof->flies,
           !is_modelled(level_tile(level, x, y)) || level_is_wet(level, x, y) ||
               level_has_ladder(level, x, y));
    // A body is wider than a tick's travel, so it cannot slip between or round corners.
    if (y < -1 || is_wall(proof, x, y) || is_wall(proof, x, from.y) || is_wall(proof, from.x, y))
        return;
    touch(proof, x, y);
    if (!proof->passes_hazards && tile_is(level_tile(level, x, y), TRAIT_HAZARD))
        return;
    if (dx && !proof->flies)
        bounds.glide -= SINK_PER_COLUMN;
    if (dy > 0 && bounds.coyote_rows) {
        bounds.coyote_rows--;
    } else if (dy > 0 && !proof->flies) {
        bounds.apex = min_float(bounds.apex, height_of(proof, (float)y));
        bounds.glide = min_float(bounds.glide, bounds.apex + glide_lead(proof));
    }
    float least = min_float(bounds.apex, bounds.glide);
    // Falling is always allowed; so that it is, a bound never sinks right out of its cell.
    if (dx == 0 && dy > 0)
        bounds.glide = max_float(bounds.glide, ROUNDING);
    if ((dx == 0 && dy > 0) || least > height_of(proof, (float)y + 1))
        enter(proof, x, y, bounds);
}

static void spread(Proof *proof, int index)
{
    const Level *level = proof->world.level;
    Spot at = {index % level->width, index / level->width - 1};
    Bounds *bounds = &proof->cells[index];
    bounds->queued = false;
    for (int x = at.x - 1; x <= at.x + 1; x++)
        push_off(proof, bounds, x, at.y);
    if (level_tile(level, at.x, at.y) == TILE_CHECKPOINT)
        raise_bounds(bounds, launch(proof, (float)at.y + 1, JUMP_SPEED));
    if (tile_is(level_tile(level, at.x, at.y), TRAIT_PIPE)) {
        Spot end = level_pipe_exit(level, at);
        enter(proof, end.x, end.y, *bounds);
    }
    FOR_EACH_TILE (dx, dy, area_around((Spot){0}, 1))
        move(proof, at, dx, dy, *bounds);
}

static void start_at(Proof *proof, Body body)
{
    const Level *level = proof->world.level;
    Point centre = body_centre(&body);
    float speed = max_float(-body.vy, JUMP_SPEED);
    enter(proof, floor_int(centre.x), clamp_int(floor_int(centre.y), -1, level->height),
          launch(proof, (float)centre.y, speed));
}

static void start_flood(Proof *proof)
{
    const Level *level = proof->world.level;
    size_t count = (size_t)level->width * ((size_t)level->height + 2);
    free(proof->cells);
    proof->open.count = 0;
    proof->flood_again = false;
    proof->cells = effort_calloc(proof->level->effort, count, sizeof *proof->cells);
    if (!proof->cells)
        return;
    start_at(proof, proof->world.player.body);
    start_at(proof, body_at(proof->world.checkpoint));
}

void proof_begin(Proof *proof, const NavLevel *level, const World *world)
{
    proof_free(proof);
    // Patrols are known only among modelled tiles that no switch changes.
    bool may_bounce_anywhere =
        level->enemies_may_roam || (world->level->traits & ~(unsigned)MODELLED_TRAITS &&
                                    world->level->traits & TRAIT_STOMPABLE);
    *proof = (Proof){.level = level,
                     .world = *world,
                     .flies = may_bounce_anywhere,
                     .passes_hazards = world->no_harm || world->player.grace_ticks,
                     .switches = world->progress.switched != world->saved.switched,
                     .flood_again = true};
    assume_abilities(proof, world->progress.abilities | world->saved.abilities);
    for (ItemKind item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        proof->has[item] = world->progress.items[item] > 0 || world->saved.items[item] > 0;
    for (int i = 0; i < world->actor_count; i++)
        proof->has[ITEM_BOMB] |= world->actors[i].kind == ACTOR_BOMB;
    // A boss may hand out bombs and abilities.
    if (world->level->traits & TRAIT_BOSS) {
        proof->has[ITEM_BOMB] = true;
        assume_abilities(proof, MOVING_ABILITIES);
    }
}

bool proof_work(Proof *proof)
{
    if (proof->flood_again)
        start_flood(proof);
    for (int i = 0; i < BATCH_SIZE && proof->open.count > 0; i++)
        spread(proof, heap_pop(&proof->open).value);
    proof->level->effort->steps += 2 * BATCH_SIZE;
    return proof->open.count == 0 && !proof->flood_again;
}

void proof_free(Proof *proof)
{
    free(proof->cells);
    ARRAY_FREE(proof->open);
    *proof = (Proof){0};
}

bool proof_may_touch(const Proof *proof, Spot spot)
{
    return bounds_at(proof, spot.x, spot.y)->touched;
}

bool proof_forbids_win(const Proof *proof, char *why, size_t size)
{
    static const char reason[] = "is walled in or beyond any jump";
    const Level *level = proof->world.level;
    if (level->goal != GOAL_COINS) {
        const char *goal = level->goal == GOAL_RIGHT             ? "the right edge"
                           : level->goal == GOAL_TOP             ? "the top"
                           : level->tile_counts[TILE_PORTAL] > 1 ? "every portal"
                                                                 : "the portal";
        if (!proof->touches_goal)
            snprintf(why, size, "%s %s", goal, reason);
        return !proof->touches_goal;
    }
    const Spots *coins = &proof->level->coins;
    for (int i = 0; i < coins->count; i++) {
        Spot coin = coins->items[i];
        if (!proof_may_touch(proof, coin) &&
            terrain_tile(&proof->world, coin.x, coin.y) != TILE_AIR) {
            snprintf(why, size, "the coin at %d,%d %s", coin.x + 1, coin.y + 1, reason);
            return true;
        }
    }
    return false;
}
