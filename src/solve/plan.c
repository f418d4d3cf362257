#include "solve/plan.h"

#include "core/body.h"
#include "core/terrain.h"

#include <stdlib.h>

enum {
    TARGETS_PER_CALL = 256,
    URGENCY_TILES = 2 * LEVEL_MAX_SIDE, // an urgent target comes first, however far it is
    SHORTLIST_TILES = 30,               // beyond the nearest, as the crow flies
    // What is left when the chart runs out costs more than any detour that shortens it.
    CLOSEST_TICKS_PER_TILE = 40,
};

typedef struct {
    const Spot *spots;
    int count;
    const uint8_t *urgency; // may be NULL
    bool can_be_gone;
    bool has_right_edge;
} Targets;

static Targets sights_of(const Plan *plan, SightKind kind, bool can_be_gone)
{
    const Spots *spots = &plan->chart->survey->sights[kind];
    return (Targets){.spots = spots->items,
                     .count = spots->count,
                     .urgency = plan->urgency[kind],
                     .can_be_gone = can_be_gone};
}

static Targets targets_of(const Plan *plan)
{
    const World *world = &plan->pilot.world;
    const Level *level = world->level;
    if (plan->aim == AIM_KEY)
        return sights_of(plan, SIGHT_KEY, true);
    // Only the first bomb is worth waiting for.
    if (plan->aim == AIM_BOMB)
        return sights_of(plan, SIGHT_BOMB, world->progress.bombs > 0);
    if (plan->errand.kind != ERRAND_WIN)
        return (Targets){.spots = &plan->errand.spot, .count = 1};
    if (plan->follows_via && plan->pilot.via < level->via_count)
        return (Targets){.spots = &level->via[plan->pilot.via], .count = 1};
    if (level->goal == GOAL_COINS)
        return sights_of(plan, SIGHT_COIN, true);
    Targets targets = sights_of(plan, SIGHT_PORTAL, false);
    targets.has_right_edge = level->goal == GOAL_RIGHT;
    return targets;
}

static bool is_gone(const World *world, Spot spot)
{
    return terrain_tile(world, spot.x, spot.y) == TILE_AIR;
}

// INT32_MAX for one that is no longer there.
static int remoteness(const Plan *plan, const Targets *targets, int index)
{
    Spot spot = targets->spots[index];
    if (targets->can_be_gone && is_gone(&plan->pilot.world, spot))
        return INT32_MAX;
    return spot_distance(spot, pilot_spot(&plan->pilot)) -
           (targets->urgency ? targets->urgency[index] * URGENCY_TILES : 0);
}

static void enter(Plan *plan, PlanPhase phase)
{
    plan->phase = phase;
    plan->cursor = 0;
}

static void aim_for(Plan *plan, Aim aim, bool wide)
{
    plan->aim = aim;
    plan->aims_wide = wide;
    plan->least_remoteness = INT32_MAX;
    enter(plan, PLAN_CHOOSING);
}

// The column of one, counted from 1; 0 if none is lit.
static int lit_bomb_column(const World *world)
{
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (actor->kind == ACTOR_BOMB && actor->mood == MOOD_CALM)
            return 1 + body_spot(&actor->body).x;
    return 0;
}

bool plan_has_coin(const Plan *plan, const World *world)
{
    return plan->errand.kind == ERRAND_COIN && is_gone(world, plan->errand.spot);
}

bool plan_is_done(const Plan *plan, const World *world)
{
    Errand errand = plan->errand;
    if (errand.kind == ERRAND_WIN)
        return world->won;
    if (errand.kind == ERRAND_CHECKPOINT)
        return spot_equals(world->checkpoint, errand.spot);
    return (world->won || body_grounded(&world->player.body)) && !world->player.dead_ticks &&
           plan_has_coin(plan, world);
}

int plan_beeline_ticks(const Plan *plan, const Pilot *pilot)
{
    return BEAT_TICKS * spot_distance(pilot_spot(pilot), plan->beacon);
}

int plan_estimate(const Plan *plan, const World *world, int ticks_left_before, int ticks_passed)
{
    const Body *body = &world->player.body;
    if (plan_has_coin(plan, world))
        return ticks_left_before - ticks_passed;
    // Standing by is best: the way on is where the bomb is.
    if (plan->aim == AIM_SURVIVE)
        return ticks_left_before -
               (body->vx == 0 && body->vy == 0 ? ticks_passed : ticks_passed / 4);
    return field_estimate(&plan->field, world);
}

Situation plan_situation(const Plan *plan, const Pilot *pilot)
{
    return (Situation){.lasting =
                           hash_mix(pilot->changes, plan->follows_via ? (uint64_t)pilot->via : 0),
                       .bombs = pilot->world.progress.bombs +
                                (MAX_BOMBS_CARRIED + 1) * lit_bomb_column(&pilot->world)};
}

void plan_begin(Plan *plan, const Pilot *pilot, Place anchor)
{
    plan->pilot = *pilot;
    plan->anchor = anchor;
    plan->fetching = plan->unobtainable = 0;
    plan->gates = (Gates){0};
    plan->errand_ticks = 0;
    plan->aim = lit_bomb_column(&pilot->world) ? AIM_SURVIVE : AIM_ERRAND;
    enter(plan, plan->aim == AIM_SURVIVE ? PLAN_MADE : PLAN_CHARTING);
}

static Place place_of_player(const Plan *plan)
{
    Fix fix = chart_fix(plan->chart, &plan->pilot.world.player.body);
    return chart_find(plan->chart, pilot_spot(&plan->pilot).x, fix.row, fix.pose);
}

static void begin_field(Plan *plan, const Targets *targets)
{
    const World *world = &plan->pilot.world;
    unsigned empty_handed =
        (world->progress.keys ? 0u : LOCK_DOORS) | (world->progress.bombs ? 0u : LOCK_WALLS);
    field_begin(&plan->field, plan->chart, world,
                (plan->fetching | plan->unobtainable) & empty_handed, place_of_player(plan),
                plan->anchor);
    if (!targets->has_right_edge)
        return;
    Spot edge = {world->level->width - 1, pilot_spot(&plan->pilot).y};
    if (targets->count == 0)
        plan->beacon = edge;
    for (int y = -plan->chart->sky_rows; y < world->level->height; y++)
        field_aim_at_cell(&plan->field, edge.x, y, 0);
}

// Takes the next stretch of `count` items; false when none is left.
static bool take_batch(Plan *plan, int count, int *first)
{
    *first = plan->cursor;
    plan->cursor = min_int(plan->cursor + TARGETS_PER_CALL, count);
    plan->chart->survey->effort->steps += 1 + (plan->cursor - *first) / GLANCES_PER_STEP;
    return *first < count;
}

static void choose(Plan *plan)
{
    Targets targets = targets_of(plan);
    int i;
    if (!take_batch(plan, targets.count, &i)) {
        begin_field(plan, &targets);
        enter(plan, PLAN_AIMING);
        return;
    }
    for (; i < plan->cursor; i++) {
        int tiles = remoteness(plan, &targets, i);
        if (tiles < plan->least_remoteness) {
            plan->least_remoteness = tiles;
            plan->beacon = targets.spots[i];
        }
    }
}

static void aim_at_footholds(Plan *plan)
{
    const Chart *chart = plan->chart;
    int i;
    if (!take_batch(plan, chart->cells.count, &i))
        enter(plan, PLAN_SPREADING);
    for (; i < plan->cursor; i++) {
        Spot spot = chart->cells.items[i];
        field_aim_at_place(&plan->field, chart_find(chart, spot.x, spot.y, POSE_STANDING),
                           CLOSEST_TICKS_PER_TILE * spot_distance(spot, plan->beacon));
    }
}

static void aim_at_targets(Plan *plan)
{
    Targets targets = targets_of(plan);
    int i;
    if (!take_batch(plan, targets.count, &i))
        enter(plan, PLAN_SPREADING);
    for (; i < plan->cursor; i++) {
        int tiles = remoteness(plan, &targets, i);
        if (tiles == INT32_MAX || (targets.can_be_gone && !plan->aims_wide &&
                                   tiles - plan->least_remoteness > SHORTLIST_TILES))
            continue;
        Spot spot = targets.spots[i];
        field_aim_at_cell(&plan->field, spot.x, spot.y, 0);
        // The top of a jump is part of a row above the chart's, and a fall skips rows.
        if (!tile_is(level_tile(plan->pilot.world.level, spot.x, spot.y + 1), TRAIT_SOLID))
            for (int pose = POSE_FLYING; pose < plan->chart->pose_count; pose++)
                field_aim_at_place(&plan->field, chart_find(plan->chart, spot.x, spot.y + 1, pose),
                                   3 * BEAT_TICKS);
    }
}

static void give_up_aim(Plan *plan)
{
    if (plan->aim == AIM_CLOSEST) {
        enter(plan, PLAN_MADE);
    } else if (!plan->aims_wide && targets_of(plan).can_be_gone) {
        aim_for(plan, plan->aim, true);
    } else if (plan->aim == AIM_ERRAND) {
        plan->fetching = LOCK_DOORS | LOCK_WALLS;
        aim_for(plan, AIM_CLOSEST, true);
    } else {
        plan->unobtainable |= plan->aim == AIM_KEY ? LOCK_DOORS : LOCK_WALLS;
        plan->fetching = 0;
        aim_for(plan, AIM_ERRAND, false);
    }
}

static void review(Plan *plan)
{
    Place from = place_of_player(plan);
    if (field_ticks(&plan->field, from) == TOO_FAR)
        from = plan->anchor;
    if (plan->aim == AIM_ERRAND)
        plan->errand_ticks = field_ticks(&plan->field, from);
    if (field_ticks(&plan->field, from) == TOO_FAR) {
        give_up_aim(plan);
        return;
    }
    Spot end = field_follow(&plan->field, from, &plan->gates);
    if (plan->aim != AIM_CLOSEST)
        plan->beacon = end;
    const Progress *held = &plan->pilot.world.progress;
    int bombs_wanted = min_int(plan->gates.walls, plan->stocks_up ? MAX_BOMBS_CARRIED : 1);
    unsigned lacks = (plan->gates.doors > held->keys ? LOCK_DOORS : 0u) |
                     (bombs_wanted > held->bombs ? LOCK_WALLS : 0u);
    lacks &= ~(plan->fetching | plan->unobtainable);
    bool key_first = lacks == LOCK_DOORS || (lacks & LOCK_DOORS && plan->gates.door_is_first);
    if (lacks) {
        plan->fetching |= key_first ? LOCK_DOORS : LOCK_WALLS;
        aim_for(plan, key_first ? AIM_KEY : AIM_BOMB, false);
    } else {
        enter(plan, PLAN_MADE);
    }
}

bool plan_work(Plan *plan)
{
    if (plan->phase == PLAN_CHARTING && chart_work(plan->chart))
        aim_for(plan, AIM_ERRAND, false);
    else if (plan->phase == PLAN_CHOOSING)
        choose(plan);
    else if (plan->phase == PLAN_AIMING && plan->aim == AIM_CLOSEST)
        aim_at_footholds(plan);
    else if (plan->phase == PLAN_AIMING)
        aim_at_targets(plan);
    else if (plan->phase == PLAN_SPREADING && field_work(&plan->field))
        review(plan);
    return plan->phase == PLAN_MADE;
}

void plan_free(Plan *plan)
{
    field_free(&plan->field);
    for (int kind = 0; kind < SIGHT_KIND_COUNT; kind++)
        free(plan->urgency[kind]);
}

static void hasten(Plan *plan, const World *world, SightKind kind)
{
    const Survey *survey = plan->chart->survey;
    const Spots *spots = &survey->sights[kind];
    if (spots->count < 2)
        return;
    if (!plan->urgency[kind])
        plan->urgency[kind] = effort_check(survey->effort, calloc((size_t)spots->count, 1));
    for (int i = 0; plan->urgency[kind] && i < spots->count; i++)
        plan->urgency[kind][i] += !is_gone(world, spots->items[i]);
    survey->effort->steps += spots->count / GLANCES_PER_STEP;
}

void plan_regret(Plan *plan, const World *world)
{
    hasten(plan, world, SIGHT_KEY);
    if (world->level->goal == GOAL_COINS)
        hasten(plan, world, SIGHT_COIN);
}

bool plan_is_stranded(const Plan *plan)
{
    if (plan->aim != AIM_CLOSEST || !targets_of(plan).can_be_gone)
        return false;
    for (int pose = 0; pose < plan->chart->pose_count; pose++)
        for (int y = plan->beacon.y; y <= plan->beacon.y + 1; y++)
            if (chart_find(plan->chart, plan->beacon.x, y, pose))
                return true;
    return false;
}

bool plan_wants_bomb(const Plan *plan, const World *world)
{
    const Body *body = &world->player.body;
    Point self = body_centre(body);
    Point wall = box_centre(box_of_tile(plan->gates.first_wall.x, plan->gates.first_wall.y));
    double dx = wall.x - self.x, dy = wall.y - self.y;
    return plan->gates.walls > 0 && body_grounded(body) &&
           dx * dx + dy * dy <= (BOMB_RADIUS_TILES + 0.25) * (BOMB_RADIUS_TILES + 0.25);
}
