#include "view/camera.h"

#include "core/terrain.h"

#include <stdlib.h>

enum {
    JUMP_TILES = 5,       // headroom that lets her jump without moving the camera
    TURN_TILES = 3,       // how far she goes a new way before the camera swings round
    LOOK_AHEAD_SHARE = 8, // of the width
    PAGE_SLACK_TILES = 2, // so that a step back does not turn the page back
    GLIDE_TICKS_PER_TILE = 4,
};

// The camera positions, along one axis, that meet some need.
typedef struct {
    int least, most;
} Range;

static int within(int value, Range range)
{
    return clamp_int(value, range.least, range.most);
}

// Keeps `margin` cells in view on both sides of something `size` cells long.
static Range showing(int at, int size, int margin, int window)
{
    margin = min_int(margin, (window - size) / 2);
    return (Range){at + size + margin - window, at - margin};
}

static Range columns_for_attacks(const Viewport *view, int column)
{
    int tile = 2 * view->scale;
    return showing(column, tile, ATTACK_TILES_X * tile, view->area.width);
}

static Range rows_for_attacks(const Viewport *view, int row)
{
    // One row of a large enemy is enough to see it by.
    int margin = (ATTACK_TILES_Y - 1) * view->scale + 1;
    int spare = view->area.height - view->scale;
    if (spare < 2 * margin)
        margin = max_int(0, spare - JUMP_TILES * view->scale) / 2;
    return showing(row, view->scale, margin, view->area.height);
}

// Where she can stand with room to jump: high enough to see the ground, too, in a tall window.
static Range rows_for_standing(const Viewport *view, int row)
{
    Range safe = rows_for_attacks(view, row);
    int least = max_int(safe.least, row - view->area.height * 7 / 10);
    int most = min_int(safe.most - JUMP_TILES * view->scale, row - view->area.height / 2);
    return (Range){least, max_int(least, most)};
}

static int left_in_level(const Viewport *view, const Level *level, int left)
{
    int spare = level->width * 2 * view->scale - view->area.width;
    return spare < 0 ? spare / 2 : clamp_int(left, 0, spare);
}

static int top_in_level(const Viewport *view, const Level *level, int top, int hero_row)
{
    int spare = level->height * view->scale - view->area.height;
    if (spare >= 0) {
        top = clamp_int(top, 0, spare);
    } else {
        // A short level that scrolls sits low, under its sky. One that fits is centred.
        bool fits = level->width * 2 * view->scale <= view->area.width;
        top = spare - spare / (fits ? 2 : 6);
    }
    return min_int(top, hero_row); // the sky is open
}

// Her row if she fell straight down, looking no further than the window is high.
static int landing_row(const Viewport *view, const Hero *hero, const World *world)
{
    int x = floor_int(hero->at.x + BODY_WIDTH / 2), y = floor_int(hero->at.y);
    int deepest = y + view->area.height / view->scale;
    while (y < deepest &&
           !tile_is(terrain_tile(world, x, y + 1), TRAIT_SOLID | TRAIT_PLATFORM | TRAIT_HAZARD))
        y++;
    return y * view->scale;
}

// Holds her behind the middle, with more in view ahead.
static int left_looking_ahead(const Viewport *view, int column, int way)
{
    int middle = column + view->scale - view->area.width / 2;
    return within(middle + way * (view->area.width / LOOK_AHEAD_SHARE),
                  columns_for_attacks(view, column));
}

static int left_of_page(const Viewport *view, int column, int way)
{
    Range safe = columns_for_attacks(view, column);
    int slack = min_int(PAGE_SLACK_TILES * 2 * view->scale, (safe.most - safe.least) / 2);
    return way > 0 ? safe.most - slack : safe.least + slack;
}

static int follow_across(Camera *camera, int column)
{
    const Viewport *view = &camera->view;
    int step = column - camera->hero_column, way = step > 0 ? 1 : -1;
    camera->hero_column = column;
    if (step == 0)
        return view->left;
    camera->travel = camera->travel * way > 0 ? camera->travel + step : step;
    camera->travel = clamp_int(camera->travel, -view->area.width, view->area.width);

    if (camera->pages) {
        bool safe = within(view->left, columns_for_attacks(view, column)) == view->left;
        return safe ? view->left : left_of_page(view, column, way);
    }
    int left = view->left;
    if (abs(camera->travel) > TURN_TILES * 2 * view->scale) {
        int wanted = (left_looking_ahead(view, column, way) - left) * way;
        left += way * clamp_int(wanted, 0, abs(step) + 1);
    }
    return within(left, columns_for_attacks(view, column));
}

static int follow_down(Camera *camera, const Hero *hero, const World *world, int row)
{
    const Viewport *view = &camera->view;
    // Above the floor that she left, she is only jumping.
    if (hero->grounded)
        camera->floor_row = row;
    int floor_row = camera->floor_row;
    if (row > floor_row + view->scale)
        floor_row = landing_row(view, hero, world);

    Range safe = rows_for_attacks(view, row);
    int wanted = within(within(view->top, rows_for_standing(view, floor_row)), safe);
    if (camera->pages)
        return within(view->top, safe) == view->top ? view->top
               : view->top < safe.least             ? wanted
                                                    : safe.least;

    bool due = ++camera->glide_ticks * view->scale >= GLIDE_TICKS_PER_TILE;
    if (due)
        camera->glide_ticks = 0;
    // A fall outruns a glide, so then it moves every tick.
    int reach = due || hero->pose == POSE_FALL ? 1 : 0;
    return within(view->top + clamp_int(wanted - view->top, -reach, reach), safe);
}

void camera_cut(Camera *camera, const Hero *hero, const World *world)
{
    Viewport *view = &camera->view;
    Spot cell = hero_cell(hero, view->scale);
    *camera = (Camera){.view = *view, .pages = camera->pages, .hero_column = cell.x};
    camera->floor_row = hero->grounded ? cell.y : landing_row(view, hero, world);
    int left = camera->pages ? left_of_page(view, cell.x, hero->facing)
                             : left_looking_ahead(view, cell.x, hero->facing);
    int top = rows_for_standing(view, camera->floor_row).least;
    view->left = left_in_level(view, world->level, left);
    view->top =
        top_in_level(view, world->level, within(top, rows_for_attacks(view, cell.y)), cell.y);
}

int camera_home_top(const Viewport *view, const Level *level)
{
    int row = level->start.y * view->scale;
    return top_in_level(view, level, rows_for_standing(view, row).least, row);
}

void camera_follow(Camera *camera, const Hero *hero, const World *world)
{
    Viewport *view = &camera->view;
    Spot cell = hero_cell(hero, view->scale);
    view->left = left_in_level(view, world->level, follow_across(camera, cell.x));
    view->top = top_in_level(view, world->level, follow_down(camera, hero, world, cell.y), cell.y);
}
