#include "view/things.h"

#include "core/actor.h"
#include "core/body.h"
#include "core/boss.h"
#include "core/mover.h"
#include "core/terrain.h"
#include "view/ground.h"

enum {
    SHAKE_TICKS = 4,
    REGROW_HINT_TICKS = 40,
    FLASH_TICKS = 4,
    FLASH_PERIOD_TICKS = 16, // of a lit bomb; halved for the second half of the fuse
};

// With a few more all round, whose art may reach in.
static Area tiles_in_reach(const Viewport *view)
{
    Area tiles = viewport_tiles(view);
    return (Area){tiles.left - 2, tiles.top - 1, tiles.right + 2, tiles.bottom + 2};
}

// They point away from what they are fixed to.
static int spikes_in_place(const Level *level, Spot spot)
{
    if (tile_is(level_tile(level, spot.x, spot.y + 1), TRAIT_SOLID))
        return TILE_SPIKES;
    if (tile_is(level_tile(level, spot.x, spot.y - 1), TRAIT_SOLID))
        return DRAWING_HANGING_SPIKES;
    Tile left = level_tile(level, spot.x - 1, spot.y),
         right = level_tile(level, spot.x + 1, spot.y);
    if (tile_is(left, TRAIT_SOLID) && right == TILE_AIR)
        return DRAWING_LEFT_WALL_SPIKES;
    if (tile_is(right, TRAIT_SOLID) && left == TILE_AIR)
        return DRAWING_RIGHT_WALL_SPIKES;
    return TILE_SPIKES;
}

// A tile's sprite, given its neighbours.
static int sprite_in_place(const Level *level, Tile tile, Spot spot)
{
    Tile above = ground_tile(level, spot.x, spot.y - 1);
    if (tile == TILE_LAVA && above == TILE_LAVA)
        return DRAWING_LAVA_DEPTHS;
    if (tile == TILE_TAR && above == TILE_TAR)
        return DRAWING_TAR_DEPTHS;
    if (tile == TILE_WATER &&
        (level_is_wet(level, spot.x, spot.y - 1) || tile_is(above, TRAIT_SOLID | TRAIT_HAZARD)))
        return DRAWING_WATER_DEPTHS;
    if (tile == TILE_SPIKES)
        return spikes_in_place(level, spot);
    if (tile == TILE_PORTAL && level->goal == GOAL_COINS)
        return DRAWING_CLOSED_PORTAL;
    return min_int((int)tile, DRAWING_SIGN);
}

static void draw_still(const Brush *brush, const Level *level, Tile tile, Spot spot)
{
    if (tile == TILE_FALSE_WALL) {
        ground_draw(brush, level, spot);
        brush_tile(brush, tile, spot, 0);
    } else if (ground_is_soil(tile)) {
        ground_draw(brush, level, spot);
    } else if (tile != TILE_AIR) {
        int sprite = sprite_in_place(level, tile, spot);
        brush_tile(brush, sprite, spot, brush_idle_frame(brush, sprite, spot.x + spot.y));
    } else if (level_is_goal(level, spot.x, spot.y)) {
        brush_tile(brush, level->goal == GOAL_TOP ? DRAWING_TOP_FINISH : DRAWING_FINISH, spot,
                   spot.y);
    }
}

// Lean, an enemy or a mover has only the rows of its tile: every row that moves costs bytes.
static void draw_moving(const Brush *brush, int sprite, Spot at, int frame, int facing)
{
    const Viewport *view = &brush->view;
    bool is_enemy_or_mover = sprite < actor_drawing(ACTOR_SHOT, STATE_CALM);
    Brush own = brush->detail == DETAIL_LEAN && is_enemy_or_mover
                    ? brush_clipped(brush, (Rect){view->left, at.y, view->area.width, view->scale})
                    : *brush;
    brush_sprite(&own, sprite, at, frame, facing);
}

static ActorState shown_state(const Actor *actor)
{
    // A bat that has left its perch flies, even on its way back.
    if (actor->kind == ACTOR_BAT)
        return actor->ticks > 0 ? STATE_ATTACKING : STATE_CALM;
    int period = actor->ticks < BOMB_FUSE_TICKS / 2 ? FLASH_PERIOD_TICKS : FLASH_PERIOD_TICKS / 2;
    if (actor->kind == ACTOR_BOMB && actor->state == STATE_CALM &&
        actor->ticks % period < FLASH_TICKS)
        return STATE_WARNING;
    return (ActorState)min_int(actor->state, STATE_HURT);
}

static void draw_actor(const Brush *brush, const Actor *actor)
{
    // A state that has no sprite is drawn as the actor's tile, if it has one.
    int sprite = actor_drawing((ActorKind)actor->kind, shown_state(actor));
    if (!brush->theme->drawings[sprite])
        sprite = actor_table[actor->kind].tile;
    Box box = body_box(&actor->body);
    Spot at = {floor_int(sprite_column(brush_sheet(brush, sprite)->width, brush->view.scale,
                                       box_centre(box).x) +
                         0.5),
               viewport_place(&brush->view, (Point){0, box.bottom - 1}).y};
    int scale = brush->view.scale, frame = brush_idle_frame(brush, sprite, at.x / scale);
    draw_moving(brush, sprite, at, frame, actor->facing);
    // A beam is the same tile again, up to the top of the arena.
    Spot spot = point_spot((Point){body_centre(&actor->body).x, box.bottom - 0.5});
    for (int up = 1;
         up < body_extent(&actor->body).y && spot.y - up >= brush->world->level->arena.area.top;
         up++)
        if (!tile_is(terrain_tile(brush->world, spot.x, spot.y - up), TRAIT_SOLID))
            brush_sprite(brush, sprite, (Spot){at.x, at.y - up * scale}, frame, actor->facing);
}

static void draw_crumbling(const Brush *brush, const World *world, Spot spot)
{
    int age = terrain_age(world, spot.x, spot.y);
    if (terrain_tile(world, spot.x, spot.y) == TILE_AIR) {
        if (age > CRUMBLE_TICKS + CRUMBLE_GONE_TICKS - REGROW_HINT_TICKS)
            brush_tile(brush, DRAWING_GROWING_BACK, spot, 0);
    } else if (age >= 0 && age < CRUMBLE_TICKS) {
        brush_tile(brush, DRAWING_GIVING_WAY, spot,
                   brush->detail == DETAIL_LEAN ? CRUMBLE_TICKS / 2 / SHAKE_TICKS
                                                : age / SHAKE_TICKS);
    } else {
        draw_still(brush, world->level, TILE_CRUMBLING, spot);
    }
}

static void draw_tile(const Brush *brush, const World *world, Spot spot)
{
    const Level *level = world->level;
    Tile tile = ground_tile(level, spot.x, spot.y);
    if (tile == TILE_CRUMBLING) {
        draw_crumbling(brush, world, spot);
    } else if (tile == TILE_CHECKPOINT && spot_equals(spot, world->checkpoint)) {
        int reached = DRAWING_REACHED_CHECKPOINT;
        brush_tile(brush, reached, spot, brush_idle_frame(brush, reached, 0));
    } else if (tile == TILE_SWITCH && world->progress.switched) {
        brush_tile(brush, DRAWING_THROWN_SWITCH, spot, 0);
    } else if (tile_is(tile, TRAIT_SWITCHED)) {
        draw_still(brush, level, terrain_tile(world, spot.x, spot.y), spot);
    } else if (tile == TILE_PORTAL && boss_bars_goal(world)) {
        brush_tile(brush, DRAWING_CLOSED_PORTAL, spot, 0);
    } else if (tile == TILE_REFILL && terrain_tile(world, spot.x, spot.y) != tile) {
        brush_tile(brush, DRAWING_GROWING_BACK, spot, 0);
    } else if (tile == TILE_DRIP) {
        brush_tile(brush, DRAWING_DRIP_SOURCE, spot, 0);
    } else if (tile_is(tile, TRAIT_ENEMY) && actor_sleeps_at(world, spot.x, spot.y)) {
        Actor sleeper = actor_at_post(level, spot);
        draw_actor(brush, &sleeper);
    } else {
        bool unseen = tile == TILE_START || tile == TILE_TURN || tile == TILE_BOSS ||
                      tile_is(tile, TRAIT_ENEMY | TRAIT_MOVER) ||
                      (tile_is(tile, TRAIT_CHANGES) && terrain_tile(world, spot.x, spot.y) != tile);
        draw_still(brush, level, unseen ? TILE_AIR : tile, spot);
    }
}

static bool is_scenery(const Brush *brush, const Level *level, Tile tile, Spot spot)
{
    if (tile_is(tile, TRAIT_CHANGES | TRAIT_SWITCHED | TRAIT_TOUCH | TRAIT_MOVER))
        return false;
    return tile == TILE_AIR || ground_is_soil(tile) ||
           !theme_drawing(brush->theme, sprite_in_place(level, tile, spot))->frame_ticks;
}

// Water behind what lies in it, and a ladder behind what crosses it. They come first, so that they
// cover nothing that spills.
static void draw_behind(const Brush *brush, const Level *level, Area tiles)
{
    for (int y = tiles.top; y <= tiles.bottom && level->traits & (TRAIT_WATER | TRAIT_LADDER);
         y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            if (level_is_wet(level, x, y))
                brush_tile(brush, DRAWING_WATER_DEPTHS, (Spot){x, y}, 0);
            if (level_tile(level, x, y) != TILE_LADDER && level_has_ladder(level, x, y))
                brush_tile(brush, TILE_LADDER, (Spot){x, y}, 0);
        }
    }
}

void things_draw_scenery(const Brush *brush, const Level *level)
{
    Area tiles = tiles_in_reach(&brush->view);
    draw_behind(brush, level, tiles);
    FOR_EACH_TILE (x, y, tiles) {
        if (x < 0 || x >= level->width)
            ground_draw_outside(brush, level, (Spot){x, y});
        else if (is_scenery(brush, level, ground_tile(level, x, y), (Spot){x, y}))
            draw_tile(brush, brush->world, (Spot){x, y});
    }
}

void things_draw_tiles(const Brush *brush, const World *world)
{
    const Level *level = world->level;
    Area tiles = tiles_in_reach(&brush->view);
    int left = max_int(tiles.left, 0), right = min_int(tiles.right, level->width - 1);
    for (int y = max_int(tiles.top, 0); y <= min_int(tiles.bottom, level->height - 1); y++) {
        const uint8_t *row = &level->tiles[level_cell(level, 0, y)];
        for (int x = left; x <= right; x++)
            if (row[x] != TILE_AIR && row[x] != TILE_BLOCK &&
                !is_scenery(brush, level, (Tile)row[x], (Spot){x, y}))
                draw_tile(brush, world, (Spot){x, y});
    }
}

static void draw_mover(const Mover *mover, void *context)
{
    const Brush *brush = context;
    int sprite = mover->kind;
    Spot at = viewport_place(&brush->view, (Point){mover->box.left, mover->box.top});
    int width = floor_int(mover->box.right - mover->box.left + 0.5);
    int columns = 2 * brush->view.scale;
    int first = max_int(0, (brush->view.left - at.x) / columns);
    int end = min_int(width, first + brush->view.area.width / columns + 2);
    for (int i = first; i < end; i++)
        draw_moving(brush, sprite, (Spot){at.x + i * columns, at.y},
                    brush_idle_frame(brush, sprite, 0), 1);
}

void things_draw_moving(const Brush *brush, const World *world)
{
    Brush context = *brush;
    const Area tiles = tiles_in_reach(&brush->view);
    movers_visit(world->level, MOVERS_ALL,
                 (Box){tiles.left, tiles.top, tiles.right + 1, tiles.bottom + 1}, world->tick,
                 draw_mover, &context);
    // What hurts is drawn last, so that no warning hides it.
    const Actor *boss = boss_actor(world), *end = world->actors + world->actor_count;
    fight_draw_warnings(brush);
    for (int hurts = 0; hurts <= 1; hurts++) {
        if (boss && actor_hurts(boss) == hurts)
            fight_draw_boss(brush, boss);
        for (const Actor *actor = world->actors; actor < end; actor++)
            if (actor != boss && actor_hurts(actor) == hurts)
                draw_actor(brush, actor);
    }
}

void things_draw_plan(const Brush *brush, const Level *level)
{
    Area tiles = viewport_tiles(&brush->view);
    draw_behind(brush, level, tiles);
    FOR_EACH_TILE (x, y, tiles) {
        if (x < 0 || y < 0 || x >= level->width || y >= level->height + level->closed_floor)
            ground_draw_outside(brush, level, (Spot){x, y});
        else
            draw_still(brush, level, level_tile(level, x, y), (Spot){x, y});
    }
}
