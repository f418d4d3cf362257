#include "solve/footholds.h"

#include "core/mover.h"
#include "core/posts.h"

static void mark_track(Footholds *footholds, const Track *track)
{
    Area area = track->area;
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right && tile_is_lift(track->kind); x++)
            footholds->marks[level_cell(footholds->level, x, y)] |= FOOTHOLD_LIFT;
        footholds->effort->steps += 1 + (area.right - area.left) / READS_PER_STEP;
    }
}

// Whether a walker here might be carried, thrown or dropped to somewhere else.
static bool leads_astray(const Footholds *footholds, int x, int y)
{
    Tile here = level_tile(footholds->level, x, y), below = level_tile(footholds->level, x, y + 1);
    return tile_is(here, TRAIT_SLOPE) || tile_is(below, TRAIT_SLOPE) ||
           tile_table[below].launch_speed > 0 || tile_can_open(below) ||
           footholds_has(footholds, x, y, FOOTHOLD_LIFT) ||
           footholds_has(footholds, x, y + 1, FOOTHOLD_LIFT);
}

// Returns false if the cell was on a patrol already.
static bool add_to_patrol(Footholds *footholds, int x, int y)
{
    bool is_new = !footholds_has(footholds, x, y, FOOTHOLD_ENEMY);
    footholds->marks[level_cell(footholds->level, x, y)] |= FOOTHOLD_ENEMY;
    footholds->effort->steps += (x + y) % READS_PER_STEP == 0;
    return is_new;
}

// It falls to a floor, and then goes both ways to a ledge or to a wall that will last.
static void follow_walker(Footholds *footholds, Spot at)
{
    const Level *level = footholds->level;
    for (;; at.y++) {
        if (at.y == level->height || !add_to_patrol(footholds, at.x, at.y))
            return;
        footholds->are_anywhere |= leads_astray(footholds, at.x, at.y);
        if (tile_is_floor(level_tile(level, at.x, at.y + 1)))
            break;
    }
    for (int way = -1; way <= 1; way += 2) {
        for (int x = at.x + way;; x += way) {
            Tile tile = level_tile(level, x, at.y);
            if (tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_CHANGES | TRAIT_SLOPE))
                break;
            footholds->are_anywhere |= leads_astray(footholds, x, at.y);
            if (!tile_is_floor(level_tile(level, x, at.y + 1)))
                break;
            add_to_patrol(footholds, x, at.y);
        }
    }
}

bool footholds_work(Footholds *footholds)
{
    const Level *level = footholds->level;
    if (!footholds->marks) {
        footholds->marks =
            effort_check(footholds->effort, calloc((size_t)level->width, (size_t)level->height));
    } else if (footholds->tracks_done < level->movers->track_count) {
        mark_track(footholds, &level->movers->tracks[footholds->tracks_done++]);
    } else if (footholds->posts_done < level->posts->count) {
        Spot post = level->posts->spots[footholds->posts_done++];
        Tile enemy = level_tile(level, post.x, post.y);
        if (enemy == TILE_WALKER)
            follow_walker(footholds, post);
        else
            footholds->are_anywhere |= tile_is(enemy, TRAIT_STOMPABLE);
    } else {
        return true;
    }
    return false;
}
