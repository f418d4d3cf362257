#include "solve/camps.h"

#include "core/body.h"
#include "core/terrain.h"

#include <stdlib.h>

enum {
    CAMP_TICKS = 30,
    MAX_CAMPS = 20000, // not counting those at checkpoints
    MOVE_TILES = 10,   // further than a move goes
};

typedef struct Camp {
    Spot spot;
    int earlier; // the camp before it on its route
    Pilot pilot;
} Camp;

static void pitch(Camps *camps, const Pilot *pilot)
{
    LIST_ADD(camps->survey->effort, &camps->list,
             (Camp){.spot = pilot_spot(pilot), .earlier = camps->latest, .pilot = *pilot});
    camps->latest = camps->list.count - 1;
}

void camps_begin(Camps *camps, const Pilot *start)
{
    const Survey *survey = camps->survey;
    size_t coins = (size_t)survey->sights[SIGHT_COIN].count;
    size_t checkpoints = (size_t)survey->sights[SIGHT_CHECKPOINT].count;
    camps->coins_taken = effort_check(survey->effort, calloc(coins + 1, sizeof(bool)));
    camps->checkpoint_camps = effort_check(survey->effort, calloc(checkpoints + 1, sizeof(int)));
    pitch(camps, start);
}

void camps_free(Camps *camps)
{
    free(camps->coins_taken);
    free(camps->checkpoint_camps);
    free(camps->list.items);
}

static void note_coins(Camps *camps, const Pilot *pilot)
{
    const World *world = &pilot->world;
    Spot at = pilot_spot(pilot);
    for (int y = at.y - MOVE_TILES; y <= at.y + MOVE_TILES; y++) {
        for (int x = at.x - MOVE_TILES; x <= at.x + MOVE_TILES; x++) {
            Tile tile = level_tile(world->level, x, y);
            if (tile_is_coin(tile) && terrain_tile(world, x, y) != tile)
                camps->coins_taken[survey_index(camps->survey, SIGHT_COIN, (Spot){x, y})] = true;
        }
    }
    camps->survey->effort->steps += MOVE_TILES;
}

void camps_visit(Camps *camps, const Pilot *pilot, bool is_last)
{
    const World *world = &pilot->world;
    if (pilot->events & (EVENT_COIN | EVENT_BIG_COIN))
        note_coins(camps, pilot);
    if (world->won)
        return;
    if (pilot->events & EVENT_CHECKPOINT) {
        int index = survey_index(camps->survey, SIGHT_CHECKPOINT, world->checkpoint);
        if (!camps->checkpoint_camps[index]) {
            pitch(camps, pilot);
            camps->checkpoint_camps[index] = camps->latest;
            return;
        }
    }
    int ticks = world->tick - camps_pilot(camps, camps->latest)->world.tick;
    if (camps->list.count < MAX_CAMPS && body_grounded(&world->player.body) &&
        (is_last || ticks >= CAMP_TICKS))
        pitch(camps, pilot);
}

const Pilot *camps_pilot(const Camps *camps, int camp)
{
    return &camps->list.items[camp].pilot;
}

int camps_choose(const Camps *camps, Spot spot, CampChoice choice, int seed)
{
    const Camp *list = camps->list.items;
    int nearest = 0, least = INT32_MAX;
    for (int i = 0; i < camps->list.count; i++) {
        int tiles = spot_distance(list[i].spot, spot);
        tiles += (int)(hash_mix((uint64_t)seed, (uint64_t)i) % ((unsigned)choice.spread_tiles + 1));
        if (tiles < least) {
            least = tiles;
            nearest = i;
        }
    }
    camps->survey->effort->steps += camps->list.count / GLANCES_PER_STEP;
    int latest_tick = list[nearest].pilot.world.tick - choice.earlier_ticks;
    while (nearest && list[nearest].pilot.world.tick > latest_tick)
        nearest = list[nearest].earlier;
    return nearest;
}
