#include "view/hero.h"

#include "core/mover.h"
#include "core/player.h"
#include "core/terrain.h"

enum {
    LEAD_WAIT_TICKS = 7, // the longest that a column may take in the first stride of a held key
    LANDING_TICKS = 8,
    FLICKER_TICKS = 5,
    TUMBLE_TILES = 3,   // how high a death throws her
    STRIDE_COLUMNS = 3, // to a frame of her run, at the small size
};

#define SLOW_TILES_PER_TICK 0.22
#define FOOTING_TILES 0.05
#define NEAR_TILES 1.25 // from her body: her picture may reach the picture of a thing this near

static int way_of(double value)
{
    return (value > BOX_EPSILON) - (value < -BOX_EPSILON);
}

static double true_column(const Hero *hero, int scale)
{
    return sprite_column(2 + scale, scale, hero->at.x + BODY_WIDTH / 2);
}

// Her body's first and last columns, when she is drawn at `column`.
static Area body_columns(int column, int scale)
{
    return (Area){.left = column - (scale == 1), .right = column + 2 * scale - 1};
}

// Whether her body, drawn at `column`, has a wall in the next column that way.
static bool is_against_wall(const Hero *hero, const World *world, int column, int way, int scale)
{
    Area body = body_columns(column, scale);
    Tile tile =
        terrain_tile(world, floor_divide(way > 0 ? body.right + 1 : body.left - 1, 2 * scale),
                     floor_int(hero->at.y + BODY_HEIGHT / 2));
    return tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_SLOPE);
}

static int nearest_column(const Hero *hero, int scale)
{
    return floor_int(true_column(hero, scale) + 0.5 - BOX_EPSILON);
}

static bool is_near_thing(const World *world)
{
    Box near = box_grown(body_box(&world->player.body), NEAR_TILES, 0.5);
    FOR_EACH_TILE (x, y, box_area(near)) {
        const TileInfo *info = &tile_table[terrain_tile(world, x, y)];
        if (info->traits & TRAIT_HAZARD || info->gives || info->grants)
            return true;
    }
    for (int i = 0; i < world->actor_count; i++)
        if (box_overlaps(near, body_box(&world->actors[i].body)))
            return true;
    return movers_pass_through(world->level, MOVERS_HAZARDS, near);
}

static void follow_column(Hero *hero, const World *world, int scale, bool turned, bool is_exact)
{
    HeroColumn *drawn = &hero->columns[scale - 1];
    int way = way_of(hero->moved.x), start = drawn->column;
    drawn->wait_ticks = way == 0 || turned ? 0 : max_int(0, drawn->wait_ticks - 1);
    double behind = (true_column(hero, scale) - drawn->column) * way;
    if (is_exact) {
        if ((nearest_column(hero, scale) - start) * way >= 0)
            drawn->column = nearest_column(hero, scale);
    } else if (behind >= 1 - BOX_EPSILON) {
        drawn->column += floor_int(behind + BOX_EPSILON) * way;
    } else if (behind > BOX_EPSILON && drawn->wait_ticks == 0 &&
               !is_against_wall(hero, world, start, way, scale)) {
        drawn->column += way;
    }
    if (drawn->column != start)
        drawn->wait_ticks = LEAD_WAIT_TICKS;
}

// From the tiles under her feet, since a bare path does not say what she stands on.
static bool has_footing(const World *world)
{
    const Body *body = &world->player.body;
    if (tile_is(body->ground, TRAIT_MOVER | TRAIT_LADDER))
        return true;
    double feet = body->y + BODY_HEIGHT;
    int row = floor_int(feet + FOOTING_TILES);
    for (int x = floor_int(body->x); x < body->x + BODY_WIDTH; x++) {
        Tile tile = terrain_tile(world, x, row);
        if (tile_is_floor(tile) && body->vy >= 0 &&
            (tile_is(tile, TRAIT_SLOPE) || feet - row < FOOTING_TILES))
            return true;
    }
    return false;
}

static DrawingName pose_of(const Hero *hero, const World *world, int way)
{
    if (world->won)
        return DRAWING_TILDE_LEAVING;
    if (world->player.dead_ticks)
        return DRAWING_TILDE_DEAD;
    if (world->player.stance == STANCE_DASHING)
        return DRAWING_TILDE_DASH;
    if (world->player.stance == STANCE_CLIMBING)
        return DRAWING_TILDE_CLIMB;
    if (world->player.stance == STANCE_CLINGING)
        return DRAWING_TILDE_WALL;
    if (world->player.stance == STANCE_SWIMMING && !hero->grounded)
        return DRAWING_TILDE_SWIM;
    if (!hero->grounded)
        return hero->moved.y < 0 ? DRAWING_TILDE_RISE : DRAWING_TILDE_FALL;
    bool has_landed = hero->pose == DRAWING_TILDE_FALL ||
                      (hero->pose == DRAWING_TILDE_LAND && hero->pose_ticks < LANDING_TICKS);
    if (way == 0)
        return has_landed ? DRAWING_TILDE_LAND : DRAWING_TILDE_IDLE;
    return way == hero->facing ? DRAWING_TILDE_RUN : DRAWING_TILDE_SKID;
}

void hero_start(Hero *hero, const World *world)
{
    const Player *player = &world->player;
    *hero = (Hero){.at = body_corner(&player->body),
                   .grounded = has_footing(world),
                   .facing = player->facing,
                   .body_facing = player->facing};
    for (int scale = 1; scale <= 2; scale++)
        hero->columns[scale - 1].column = nearest_column(hero, scale);
    hero->pose = pose_of(hero, world, 0);
}

void hero_tick(Hero *hero, const World *world)
{
    const Player *player = &world->player;
    const Body *body = &player->body;
    Point moved = {body->x - hero->at.x, body->y - hero->at.y};
    bool turned = way_of(moved.x) != way_of(hero->moved.x);
    hero->at = body_corner(body);
    hero->moved = moved;
    hero->grounded = has_footing(world);
    bool is_exact = fabs(moved.x) > RUN_SPEED * TICK_SECONDS - BOX_EPSILON || is_near_thing(world);
    for (int scale = 1; scale <= 2; scale++)
        follow_column(hero, world, scale, turned, is_exact);

    // A body that moves with no speed, and is not carried, is following a path.
    bool carried = tile_is(body->ground, TRAIT_MOVER) || body->ground == TILE_CONVEYOR_LEFT ||
                   body->ground == TILE_CONVEYOR_RIGHT;
    int way = body->vx != 0 || carried ? way_of(body->vx) : way_of(moved.x);
    if (body->vx != 0 || player->facing != hero->body_facing)
        hero->facing = player->facing;
    else if (way != 0)
        hero->facing = (int8_t)way;
    hero->body_facing = player->facing;

    DrawingName pose = pose_of(hero, world, way);
    if (pose == DRAWING_TILDE_WALL)
        hero->facing = player->wall;
    hero->pose_ticks = pose == hero->pose ? hero->pose_ticks + 1 : 0;
    hero->pose = pose;
}

static double true_row(const Hero *hero, int scale)
{
    return (hero->at.y + BODY_HEIGHT - 1) * scale;
}

Spot hero_cell(const Hero *hero, int scale)
{
    return (Spot){hero->columns[scale - 1].column, floor_int(true_row(hero, scale) + 0.5)};
}

static int frame_of(const Hero *hero, DrawingName pose, const Brush *brush)
{
    int scale = brush->view.scale,
        frame_ticks = theme_drawing(brush->theme, (int)pose)->frame_ticks;
    Spot cell = hero_cell(hero, scale);
    bool is_lean = brush->detail == DETAIL_LEAN;
    switch (pose) {
    case DRAWING_TILDE_RUN:
    case DRAWING_TILDE_RUN_ON:
        return is_lean ? 0 : floor_divide(cell.x, STRIDE_COLUMNS * scale);
    case DRAWING_TILDE_RISE:
    case DRAWING_TILDE_FALL:
        // Which third of the cell she is in, unless she is through it in a frame or two.
        return is_lean || fabs(hero->moved.y) > SLOW_TILES_PER_TICK
                   ? 1
                   : floor_int((true_row(hero, scale) + 0.5 - cell.y) * 3);
    case DRAWING_TILDE_CLIMB:
        return cell.y;
    default:
        return frame_ticks && brush->detail == DETAIL_FULL ? hero->pose_ticks / frame_ticks : 0;
    }
}

static int tail_column(int column, int way, int scale)
{
    Area body = body_columns(column, scale);
    return way > 0 ? body.left - scale : body.right + scale;
}

// Her picture is wider than her body, so it moves out of a wall, and until her tail is in view.
static Spot picture_cell(const Hero *hero, const Brush *brush)
{
    const Viewport *view = &brush->view;
    Spot cell = hero_cell(hero, view->scale);
    int way = hero->facing > 0 ? 1 : -1;
    // A tall window shows a pit going on below the level, so she must not stop in mid-air.
    if (hero->pose == DRAWING_TILDE_DEAD && hero->at.y > brush->world->level->height)
        cell.y += (int)(hero->pose_ticks * MAX_FALL_SPEED * TICK_SECONDS * view->scale);
    for (int side = -way, i = 0; i < 2; i++, side = -side)
        cell.x -= side * is_against_wall(hero, brush->world, cell.x - side, side, view->scale);
    int tail = tail_column(cell.x, way, view->scale);
    int edge = way > 0 ? view->left : view->left + view->area.width - 1;
    return (Spot){cell.x + clamp_int((edge - tail) * way, 0, 2) * way, cell.y};
}

static void draw_at(const Hero *hero, HeroGuess guess, const Brush *brush, Spot cell, bool can_dash)
{
    DrawingName pose = hero->pose;
    if (guess.leans && (pose == DRAWING_TILDE_IDLE || pose == DRAWING_TILDE_LAND))
        pose = DRAWING_TILDE_LEAN;
    else if (guess.runs_on && pose == DRAWING_TILDE_RUN)
        pose = DRAWING_TILDE_RUN_ON;
    // Her ears show even under a ceiling, since without them she looks like an enemy.
    Brush own = *brush;
    own.is_hero = true;
    own.covers = TRAIT_SOLID | TRAIT_PLATFORM;
    own.replaced = PAINT_HERO_EARS;
    own.replacement = can_dash ? PAINT_HERO_CHARGED : PAINT_HERO_EARS;
    if (pose == DRAWING_TILDE_DEAD) {
        double along = min_double((double)hero->pose_ticks / DEATH_TICKS, 1);
        int rows = floor_int(4 * along * (1 - along) * TUMBLE_TILES * brush->view.scale);
        cell.y -= clamp_int(cell.y - brush->view.top, 0, rows);
    }
    if (pose != DRAWING_TILDE_LEAVING || hero->pose_ticks < HERO_LEAVING_TICKS)
        brush_sprite(&own, (int)pose, cell, frame_of(hero, pose, brush), hero->facing);
}

static bool is_in_play(const Hero *hero)
{
    return hero->pose != DRAWING_TILDE_DEAD && hero->pose != DRAWING_TILDE_LEAVING;
}

// When a dash is ready her ears are blue, and her tail is twice as long.
void hero_draw(const Hero *hero, HeroGuess guess, const Brush *brush)
{
    const World *world = brush->world;
    Spot cell = picture_cell(hero, brush);
    int scale = brush->view.scale, grace_ticks = world->player.grace_ticks;
    if (is_in_play(hero) && (grace_ticks || world->progress.abilities & ABILITY_SHIELD))
        brush_sprite(brush, DRAWING_TILDE_SHIELD, cell,
                     grace_ticks ? 1 + grace_ticks / FLICKER_TICKS % 3 : 0, hero->facing);
    bool can_dash = is_in_play(hero) && dash_is_ready(world);
    draw_at(hero, guess, brush, cell, can_dash);
    Spot tip = {tail_column(cell.x, hero->facing, scale) - hero->facing, cell.y + scale - 1};
    if (can_dash && hero->pose != DRAWING_TILDE_CLIMB)
        brush_label(brush, tip, "~", brush->detail == DETAIL_LEAN ? PAINT_HERO : PAINT_CYAN);
}

void hero_draw_body(const Hero *hero, HeroGuess guess, const Brush *brush)
{
    int scale = brush->view.scale;
    Spot cell = picture_cell(hero, brush);
    Area body = body_columns(cell.x, scale);
    int left = min_int(body.left, tail_column(cell.x, hero->facing, scale));
    Rect rows = {left, cell.y, body.right + 1 - body.left + scale, scale};
    Brush in_front = hero->pose == DRAWING_TILDE_DEAD ? *brush : brush_clipped(brush, rows);
    in_front.world = NULL;
    draw_at(hero, guess, &in_front, cell, false);
}

// ---- Ghosts

enum { NAME_MAX_COLUMNS = 12 };

Spot ghost_cell(const Viewport *view, Point corner)
{
    return viewport_place(view,
                          (Point){corner.x - (1 - BODY_WIDTH) / 2, corner.y + BODY_HEIGHT - 1});
}

static void draw_name(const Brush *brush, Rect label, const char *name)
{
    const Viewport *view = &brush->view;
    Ink ink = paint_ink(brush_paint(brush, PAINT_GHOST), 0, brush->canvas->depth, brush->detail);
    if (brush_cell(brush, label.x, label.y) &&
        brush_cell(brush, label.x + label.width - 1, label.y))
        canvas_text(brush->canvas, view->area.x + label.x - view->left,
                    view->area.y + label.y - view->top, label.width, ink, name);
}

void ghosts_draw(const Brush *brush, const Ghost *ghosts, int count, Spot hero)
{
    int scale = brush->view.scale, taken_count = 1;
    Rect taken[MAX_GHOSTS + 1] = {{hero.x - 1, hero.y - 1, 2 * scale + 2, scale + 1}};
    count = min_int(count, MAX_GHOSTS);
    for (int i = 0; i < count; i++)
        brush_sprite(brush, DRAWING_TILDE_GHOST, ghost_cell(&brush->view, ghosts[i].at), 0, 1);
    for (int i = 0; i < count; i++) {
        if (!ghosts[i].name)
            continue;
        Spot cell = ghost_cell(&brush->view, ghosts[i].at);
        int width = min_int(canvas_text_width(ghosts[i].name), NAME_MAX_COLUMNS);
        Rect label = {cell.x + scale - width / 2, cell.y - 2, width, 1};
        bool is_free = true;
        for (int other = 0; other < taken_count; other++)
            is_free = is_free && !rects_meet(label, taken[other]);
        if (is_free) {
            taken[taken_count++] = label;
            draw_name(brush, label, ghosts[i].name);
        }
    }
}
