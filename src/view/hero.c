#include "view/hero.h"

#include "core/terrain.h"

enum {
    // At a walk a column takes this long, so a held key never seems to stall for longer.
    LEAD_WAIT_TICKS = 15,
    LEAVING_TICKS = 24,
};

#define FOOTING_TILES 0.05
#define SPRITE_MARGIN_TILES ((1 - BODY_WIDTH) / 2)

// Large, she is a rabbit with a tilde for a tail. The sky shows between her ears.
#define TAIL .trim = PAINT_HERO_TAIL, .trim_glyphs = "~ _'"
#define TILDE .paint = PAINT_HERO, .accent = PAINT_HERO_PINK, .accent_glyphs = "|/\\(.vw", TAIL

// clang-format off
static const Sprite sprites[POSE_COUNT] = {
    [POSE_IDLE] = {TILDE, .frame_ticks = 15,
        .small = {2, {"~o ~o ~o ~o ~o ~o ~o ~o ~o ~o ~o ~-"}},
        .large = {4, {" | |  | |  | |  | |  | |  | /  | |  | /  | |  | |  | |  | |",
                      "~o.o ~o.o ~o.o ~o.o ~o.o ~o.o ~o.o ~o.o ~o.o ~o.o ~o.o ~-.-"}}},
    [POSE_RUN] = {TILDE, .frame_ticks = 6,
        .small = {2, {"~o ~>"}},
        .large = {4, {" \\ \\  \\ \\ ~( ( ~| |",
                      "~o.o ~o.o  o.o  o.o"}}},
    [POSE_SKID] = {TILDE,
        .small = {2, {"~<"}},
        .large = {4, {" / /",
                      "~>.<"}}},
    [POSE_JUMP] = {TILDE,
        .small = {2, {"~^"}},
        .large = {4, {" \\ \\",
                      "~^w^"}}},
    [POSE_FALL] = {TILDE,
        .small = {2, {"~O"}},
        .large = {4, {"~\\ /",
                      " O.O"}}},
    [POSE_DEAD] = {.paint = PAINT_ALARM, TAIL,
        .small = {2, {"~x"}},
        .large = {4, {"__ _",
                      "~x.x"}}},
    [POSE_LEAVING] = {TILDE, .frame_ticks = LEAVING_TICKS / 3,
        .small = {2, {"~^ ~* ~ "}},
        .large = {4, {" \\ /  ' '     ",
                      "~^v^ ~^v^  ~* "}}},
    [POSE_GHOST] = {.paint = PAINT_GHOST,
        .small = {2, {"oo"}},
        .large = {4, {" | |",
                      "(oo)"}}},
};
// clang-format on

static int sign_of(double value)
{
    return (value > BOX_EPSILON) - (value < -BOX_EPSILON);
}

static double true_column(const Hero *hero, int scale)
{
    return (hero->at.x - SPRITE_MARGIN_TILES) * 2 * scale;
}

static bool is_wall(const World *world, int x, int y)
{
    Tile tile = terrain_tile(world, x, y);
    return tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_SLOPE);
}

// Whether a column of the picture is solid beside her.
static bool wall_at_column(const Hero *hero, const World *world, int column, int scale)
{
    return is_wall(world, floor_int(column / (2.0 * scale)),
                   floor_int(hero->at.y + BODY_HEIGHT / 2));
}

static void follow_column(Hero *hero, const World *world, int scale, bool turned)
{
    HeroColumn *drawn = &hero->columns[scale - 1];
    int way = sign_of(hero->moved.x), start = drawn->column;
    if (way == 0 || turned)
        drawn->wait_ticks = 0;
    if (way == 0)
        return;
    drawn->wait_ticks = max_int(0, drawn->wait_ticks - 1);

    double behind = (true_column(hero, scale) - drawn->column) * way;
    int whole = max_int(0, floor_int(behind + BOX_EPSILON));
    drawn->column += whole * way;

    int front = way > 0 ? drawn->column + 2 * scale : drawn->column - 1;
    bool leads = whole == 0 && drawn->wait_ticks == 0;
    bool tail_in_wall = wall_at_column(hero, world, front - way * 2 * scale, scale);
    if (behind - whole > BOX_EPSILON && (leads || tail_in_wall) &&
        !wall_at_column(hero, world, front, scale))
        drawn->column += way;
    if (drawn->column != start)
        drawn->wait_ticks = LEAD_WAIT_TICKS;
}

// From the tiles under her feet, since a bare path does not say what she stands on.
static bool has_footing(const World *world)
{
    const Body *body = &world->player.body;
    if (tile_is(body->ground, TRAIT_MOVER))
        return true;
    double feet = body->y + BODY_HEIGHT;
    int row = floor_int(feet + FOOTING_TILES);
    for (int x = floor_int(body->x); x < body->x + BODY_WIDTH; x++) {
        Tile tile = terrain_tile(world, x, row);
        if (tile_is(tile, TRAIT_SOLID | TRAIT_PLATFORM) && body->vy >= 0 &&
            (tile_is(tile, TRAIT_SLOPE) || feet - row < FOOTING_TILES))
            return true;
    }
    return false;
}

static HeroPose pose_of(const Hero *hero, const World *world, int way)
{
    if (world->won)
        return POSE_LEAVING;
    if (world->player.dead_ticks)
        return POSE_DEAD;
    if (!hero->grounded)
        return hero->moved.y < 0 ? POSE_JUMP : POSE_FALL;
    if (way == 0)
        return POSE_IDLE;
    return way == hero->facing ? POSE_RUN : POSE_SKID;
}

void hero_start(Hero *hero, const World *world)
{
    const Player *player = &world->player;
    *hero = (Hero){.at = {player->body.x, player->body.y},
                   .grounded = has_footing(world),
                   .facing = player->facing,
                   .body_facing = player->facing};
    for (int scale = 1; scale <= 2; scale++)
        hero->columns[scale - 1].column = floor_int(true_column(hero, scale) + 0.5);
    hero->pose = pose_of(hero, world, 0);
}

void hero_tick(Hero *hero, const World *world)
{
    const Player *player = &world->player;
    const Body *body = &player->body;
    Point moved = {body->x - hero->at.x, body->y - hero->at.y};
    bool turned = sign_of(moved.x) != sign_of(hero->moved.x);
    hero->at = (Point){body->x, body->y};
    hero->moved = moved;
    hero->grounded = has_footing(world);
    for (int scale = 1; scale <= 2; scale++)
        follow_column(hero, world, scale, turned);

    // A body that moves with no speed, and is not carried, is following a path.
    bool carried = tile_is(body->ground, TRAIT_MOVER) || body->ground == TILE_CONVEYOR_LEFT ||
                   body->ground == TILE_CONVEYOR_RIGHT;
    int way = body->vx != 0 || carried ? sign_of(body->vx) : sign_of(moved.x);
    if (body->vx != 0 || player->facing != hero->body_facing)
        hero->facing = player->facing;
    else if (way != 0)
        hero->facing = (int8_t)way;
    hero->body_facing = player->facing;

    HeroPose pose = pose_of(hero, world, way);
    hero->pose_ticks = pose == hero->pose ? hero->pose_ticks + 1 : 0;
    hero->pose = pose;
}

Spot hero_cell(const Hero *hero, int scale)
{
    return (Spot){hero->columns[scale - 1].column,
                  floor_int((hero->at.y + BODY_HEIGHT - 1) * scale + 0.5)};
}

void hero_draw(const Hero *hero, const Brush *brush)
{
    const Sprite *sprite = &sprites[hero->pose];
    Spot cell = hero_cell(hero, brush->view.scale);
    int frame = 0;
    if (hero->pose == POSE_LEAVING && hero->pose_ticks >= LEAVING_TICKS)
        return;
    if (hero->pose == POSE_RUN && brush->detail != DETAIL_LEAN)
        frame = floor_int(cell.x / 4.0); // legs move only when she does
    else if (sprite->frame_ticks && brush->detail == DETAIL_FULL)
        frame = hero->pose_ticks / sprite->frame_ticks;
    brush_sprite(brush, sprite, cell, frame, hero->facing);
}

const Sprite *hero_sprite(HeroPose pose)
{
    return &sprites[pose];
}
