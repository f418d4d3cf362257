#include "solve/field.h"

#include "core/body.h"
#include "core/mover.h"
#include "core/terrain.h"

#include <math.h>
#include <stdlib.h>

enum {
    GATE_TICKS = 1200,  // keys and bombs may be scarce, so any open way of this length is better
    MARGIN_TICKS = 300, // spread beyond the player, for the ways round what the chart cannot see
    LANDING_PLACES = 2 * MAX_BEATS, // how far ahead a landing is looked for
    MISSED_LIFT_TICKS = 150,
};

typedef struct Bearing {
    int32_t nearness; // TOO_FAR less the ticks, so that zeroed memory is too far
    Place toward;
} Bearing;

void field_begin(Field *field, const Chart *chart, const World *world, unsigned locks, Place near,
                 Place also_near)
{
    Effort *effort = chart->survey->effort;
    field_free(field);
    *field = (Field){.chart = chart,
                     .world = world,
                     .locks = locks,
                     .near = {near, also_near},
                     .limit_ticks = TOO_FAR};
    field->bearings = effort_check(effort, calloc((size_t)chart->place_count, sizeof(Bearing)));
    field->place_count = field->bearings ? chart->place_count : 0;
    effort->steps += field->place_count / (BATCH_SIZE * GLANCES_PER_STEP);
}

int field_ticks(const Field *field, Place place)
{
    return place < field->place_count ? TOO_FAR - field->bearings[place].nearness : TOO_FAR;
}

static void offer(Field *field, Place place, int ticks, Place toward)
{
    if (place == NOWHERE || place >= field->place_count || ticks >= field_ticks(field, place))
        return;
    field->bearings[place] = (Bearing){.nearness = TOO_FAR - ticks, .toward = toward};
    heap_push(&field->open, field->chart->survey->effort, (HeapItem){ticks, place});
}

void field_aim_at_place(Field *field, Place place, int ticks)
{
    offer(field, place, ticks, NOWHERE);
}

void field_aim_at_cell(Field *field, int x, int y, int ticks)
{
    for (int pose = 0; pose < field->chart->pose_count; pose++)
        offer(field, chart_find(field->chart, x, y, pose), ticks, NOWHERE);
    field->chart->survey->effort->steps++;
}

// The LOCK_ flag of the shut gate that the place is in, or 0.
static unsigned gate_at(const Field *field, Place place)
{
    Spot spot = chart_spot(field->chart, place);
    Tile tile = terrain_tile_with(field->world, spot.x, spot.y, TRAIT_SOLID);
    return tile == TILE_DOOR ? LOCK_DOORS : tile_is_gate(tile) ? LOCK_WALLS : 0;
}

// A wall of any thickness counts once, but each column of doors takes a key.
static bool enters_gate(const Field *field, Place from, Place to, unsigned gate)
{
    return gate && (gate != gate_at(field, from) ||
                    (gate == LOCK_DOORS &&
                     chart_spot(field->chart, from).x != chart_spot(field->chart, to).x));
}

// The chart stands on gates, though they may be gone, and then the only way is down. Inside a shut
// gate, what opens it will probably take the floor too.
static int floor_toll(const Field *field, Place from, Place to)
{
    const Chart *chart = field->chart;
    if (chart_pose(chart, from) != POSE_STANDING)
        return 0;
    Spot spot = chart_spot(chart, from);
    Tile floor = level_tile(chart->level, spot.x, spot.y + 1);
    if (!tile_is_gate(floor) || chart_spot(chart, to).y > spot.y)
        return 0;
    unsigned gate = gate_at(field, from);
    if (terrain_tile(field->world, spot.x, spot.y + 1) != floor ||
        (floor == TILE_DOOR && gate == LOCK_DOORS))
        return TOO_FAR;
    return floor != TILE_DOOR && gate == LOCK_WALLS ? GATE_TICKS : 0;
}

static void spread(Field *field, Place place, int ticks)
{
    const Chart *chart = field->chart;
    unsigned gate = chart->has_gates ? gate_at(field, place) : 0;
    if (gate & field->locks)
        return;
    if (place == field->near[0] || place == field->near[1])
        field->limit_ticks = min_int(field->limit_ticks, ticks + ticks / 2 + MARGIN_TICKS);
    for (int32_t at = chart->last_links[place]; at; at = chart->links.items[at].next) {
        const Link *link = &chart->links.items[at];
        int toll = enters_gate(field, link->from, place, gate) ? GATE_TICKS : 0;
        toll += chart->has_gates ? floor_toll(field, link->from, place) : 0;
        offer(field, link->from, ticks + link->ticks + toll, place);
    }
}

bool field_work(Field *field)
{
    for (int i = 0; i < BATCH_SIZE && field->open.count > 0; i++) {
        HeapItem next = heap_pop(&field->open);
        field->chart->survey->effort->steps += i % 2;
        if (next.key > field->limit_ticks)
            field->open.count = 0;
        else if (next.key == field_ticks(field, next.value))
            spread(field, next.value, next.key);
    }
    return field->open.count == 0;
}

void field_free(Field *field)
{
    free(field->bearings);
    heap_free(&field->open);
}

static void note_lift(const Mover *lift, void *found)
{
    (void)lift;
    *(bool *)found = true;
}

// The chart lands on a track anywhere, at any time. This holds a flight to the timetable.
static int ticks_for_missed_lift(const Field *field, Place place, const World *world)
{
    const Body *body = &world->player.body;
    const Chart *chart = field->chart;
    if (!chart->has_lifts)
        return 0;
    int beats = 0;
    for (; place && chart_pose(chart, place) >= POSE_FLYING && beats < chart->arc.count; beats++)
        place = field->bearings[place].toward;
    if (beats == 0 || chart_pose(chart, place) != POSE_RIDING)
        return 0;
    Spot spot = chart_spot(chart, place);
    // It can still be steered short of there, and may fall further.
    Box reach = {fmin(spot.x, body->x), spot.y, fmax(spot.x, body->x) + 1, spot.y + 2 + beats};
    bool is_there = false;
    movers_visit(chart->level, MOVERS_LIFTS, reach, world->tick + beats * BEAT_TICKS, note_lift,
                 &is_there);
    return is_there ? 0 : MISSED_LIFT_TICKS;
}

// From the nearer of the columns that the body overlaps, counting the way to its middle.
static int estimate_as(const Field *field, const World *world, Fix fix, int row, int pose)
{
    const Body *body = &world->player.body;
    int least = TOO_FAR;
    if (pose >= field->chart->pose_count)
        return least;
    for (int x = fix.left; x <= fix.right; x++) {
        Place place = chart_find(field->chart, x, row, pose);
        int ticks = field_ticks(field, place);
        if (ticks == TOO_FAR)
            continue;
        ticks += ticks_for_missed_lift(field, place, world);
        // Within one column, lean toward the next place on the way, so that every step tells.
        Place toward = field->bearings[place].toward;
        int way = toward ? chart_spot(field->chart, toward).x - x : 0;
        double past = body_centre(body).x - (x + 0.5);
        least =
            min_int(least, ticks + (int)(BEAT_TICKS * (abs(way) == 1 ? -way * past : fabs(past))));
    }
    return least;
}

int field_estimate(const Field *field, const World *world)
{
    Fix fix = chart_fix(field->chart, &world->player.body);
    int ticks = estimate_as(field, world, fix, fix.row, fix.pose);
    if (ticks < TOO_FAR)
        return ticks;
    // Rounding may have put it just off the chart, or just out of reach.
    if (fix.pose < POSE_FLYING)
        return min_int(estimate_as(field, world, fix, fix.row - 1, fix.pose),
                       estimate_as(field, world, fix, fix.row + 1, fix.pose));
    ticks = min_int(estimate_as(field, world, fix, fix.row, fix.pose + 1),
                    estimate_as(field, world, fix, fix.row - 1, fix.pose));
    ticks =
        min_int(ticks, estimate_as(field, world, fix, fix.row, max_int(fix.pose - 1, POSE_FLYING)));
    ticks = min_int(ticks, estimate_as(field, world, fix, fix.row, POSE_STANDING));
    return min_int(ticks + BEAT_TICKS, TOO_FAR);
}

Place field_next_landing(const Field *field, Place place)
{
    bool has_flown = false;
    for (int i = 0; i < LANDING_PLACES && field_ticks(field, place) < TOO_FAR; i++) {
        int pose = chart_pose(field->chart, place);
        if (has_flown && pose <= POSE_RIDING)
            return place;
        has_flown |= pose >= POSE_FLYING;
        place = field->bearings[place].toward;
    }
    return NOWHERE;
}

Spot field_follow(const Field *field, Place place, Gates *gates)
{
    *gates = (Gates){0};
    int length = 0;
    for (Place next; (next = field->bearings[place].toward); place = next, length++) {
        unsigned gate = gate_at(field, next);
        if (!enters_gate(field, place, next, gate))
            continue;
        if (gate == LOCK_DOORS) {
            gates->door_is_first |= gates->walls == 0;
            gates->doors++;
        } else if (gates->walls++ == 0) {
            gates->first_wall = chart_spot(field->chart, next);
        }
    }
    field->chart->survey->effort->steps += length / GLANCES_PER_STEP;
    return chart_spot(field->chart, place);
}
