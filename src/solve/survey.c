#include "solve/survey.h"

#include "core/mover.h"

#include <stdlib.h>

enum {
    DISTRICT_TILES = 4,
    UNREST_TILES = 6, // as far away as it is worth waiting for something
    CELLS_PER_CALL = 1024,
};

static const Tile sight_tiles[SIGHT_KIND_COUNT] = {
    [SIGHT_PORTAL] = TILE_PORTAL, [SIGHT_COIN] = TILE_COIN,
    [SIGHT_KEY] = TILE_KEY,       [SIGHT_BOMB] = TILE_BOMB,
    [SIGHT_WALKER] = TILE_WALKER, [SIGHT_CHECKPOINT] = TILE_CHECKPOINT,
};

static int district_of(const Level *level, int x, int y)
{
    return clamp_int(y, 0, level->height - 1) / DISTRICT_TILES *
               (level->width / DISTRICT_TILES + 1) +
           clamp_int(x, 0, level->width - 1) / DISTRICT_TILES;
}

static void mark_unrest(Survey *survey, Area area, unsigned unrest)
{
    const int beyond = UNREST_TILES + DISTRICT_TILES;
    for (int y = area.top - UNREST_TILES; y < area.bottom + beyond; y += DISTRICT_TILES)
        for (int x = area.left - UNREST_TILES; x < area.right + beyond; x += DISTRICT_TILES)
            survey->unrest[district_of(survey->level, x, y)] |= (uint8_t)unrest;
}

static void note_tile(Survey *survey, int cell)
{
    Tile tile = survey->level->tiles[cell];
    if (!tile_is(tile, TRAIT_TOUCH | TRAIT_STOMPABLE | TRAIT_REGROWS))
        return;
    Spot spot = level_spot(survey->level, cell);
    survey->effort->steps++;
    for (int kind = 0; kind < SIGHT_KIND_COUNT; kind++)
        if (sight_tiles[kind] == (tile_is_coin(tile) ? TILE_COIN : tile))
            LIST_ADD(survey->effort, &survey->sights[kind], spot);
    if (tile_is(tile, TRAIT_REGROWS))
        mark_unrest(survey, (Area){spot.x, spot.y, spot.x, spot.y}, UNREST_OTHER);
    if (tile == TILE_BAT)
        survey->stomps_anywhere = true;
}

static void note_track(Survey *survey, const Track *track)
{
    Area area = track->area;
    mark_unrest(survey, area, tile_is_lift(track->kind) ? UNREST_LIFTS : UNREST_OTHER);
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right && tile_is_lift(track->kind); x++)
            survey->marks[level_cell(survey->level, x, y)] |= MARK_DECK;
        survey->effort->steps += 1 + (area.right - area.left) / GLANCES_PER_STEP;
    }
}

static bool is_floor(const Level *level, int x, int y)
{
    return tile_is(level_tile(level, x, y), TRAIT_SOLID | TRAIT_PLATFORM);
}

// Whether a walker here might be carried, thrown or dropped to somewhere else.
static bool leads_astray(const Survey *survey, int x, int y)
{
    Tile here = level_tile(survey->level, x, y), below = level_tile(survey->level, x, y + 1);
    return tile_is(here, TRAIT_SLOPE) || tile_is(below, TRAIT_SLOPE) || below == TILE_TRAMPOLINE ||
           (tile_is(below, TRAIT_SOLID) && tile_is(below, TRAIT_CHANGES)) ||
           survey_marked(survey, x, y, MARK_DECK) || survey_marked(survey, x, y + 1, MARK_DECK);
}

// Returns false if the cell was on a beat already.
static bool add_to_beat(Survey *survey, int x, int y)
{
    bool is_new = !survey_marked(survey, x, y, MARK_BEAT);
    survey->marks[level_cell(survey->level, x, y)] |= MARK_BEAT;
    survey->effort->steps += (x + y) % GLANCES_PER_STEP == 0;
    return is_new;
}

static void follow_walker(Survey *survey, Spot at)
{
    const Level *level = survey->level;
    for (;; at.y++) {
        if (at.y == level->height || !add_to_beat(survey, at.x, at.y))
            return;
        survey->stomps_anywhere |= leads_astray(survey, at.x, at.y);
        if (is_floor(level, at.x, at.y + 1))
            break;
    }
    for (int way = -1; way <= 1; way += 2) {
        for (int x = at.x + way;; x += way) {
            Tile tile = level_tile(level, x, at.y);
            if (tile_is(tile, TRAIT_SOLID) && !tile_is(tile, TRAIT_CHANGES | TRAIT_SLOPE))
                break;
            survey->stomps_anywhere |= leads_astray(survey, x, at.y);
            if (!is_floor(level, x, at.y + 1))
                break;
            add_to_beat(survey, x, at.y);
        }
    }
}

bool survey_work(Survey *survey)
{
    const Level *level = survey->level;
    const Spots *walkers = &survey->sights[SIGHT_WALKER];
    int cell_count = level->width * level->height;
    if (!survey->marks) {
        size_t districts = (size_t)district_of(level, level->width, level->height) + 1;
        survey->marks = effort_check(survey->effort, calloc((size_t)cell_count, 1));
        survey->unrest = effort_check(survey->effort, calloc(districts, 1));
    } else if (survey->cells_done < cell_count) {
        int end = min_int(survey->cells_done + CELLS_PER_CALL, cell_count);
        while (survey->cells_done < end)
            note_tile(survey, survey->cells_done++);
        survey->effort->steps += CELLS_PER_CALL / BATCH_SIZE;
    } else if (survey->tracks_done < level->movers->track_count) {
        note_track(survey, &level->movers->tracks[survey->tracks_done++]);
    } else if (survey->walkers_done < walkers->count) {
        follow_walker(survey, walkers->items[survey->walkers_done++]);
    } else {
        return true;
    }
    return false;
}

void survey_free(Survey *survey)
{
    for (int kind = 0; kind < SIGHT_KIND_COUNT; kind++)
        free(survey->sights[kind].items);
    free(survey->marks);
    free(survey->unrest);
}

unsigned survey_unrest(const Survey *survey, Spot spot)
{
    return survey->unrest[district_of(survey->level, spot.x, spot.y)];
}

static int compare_spots(const void *first, const void *second)
{
    const Spot *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

int survey_index(const Survey *survey, SightKind kind, Spot spot)
{
    const Spots *spots = &survey->sights[kind];
    const Spot *found =
        bsearch(&spot, spots->items, (size_t)spots->count, sizeof spot, compare_spots);
    return (int)(found - spots->items);
}
