#include "solve/chart.h"

#include "core/body.h"
#include "core/mover.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PLACES = 8 << 20,
    MAX_LINKS = 8 << 20,
    DOUBT_COLUMNS = 5,
};

// What moves cost beyond their time, so that easy ways are preferred to chancy ones.
enum {
    JUMP_TICKS = 3,
    LATE_JUMP_TICKS = 40,
    LAST_MOMENT_TICKS = 3000,
    STOMP_TICKS = 200,
    BOARDING_TICKS = 150, // for the wait; and so that hopping along a track never beats riding it
    RIDE_TICKS = 5,       // a tile; far less than it takes, so as to get on early and off late
    DOUBT_TICKS = 600,
    TAR_TICKS = 7,
};

enum {
    FROM_SIDE = 1 << 0, // the ways in which a cell can be entered
    FROM_ABOVE = 1 << 1,
    FROM_BELOW = 1 << 2,
    FROM_ANYWHERE = FROM_SIDE | FROM_ABOVE | FROM_BELOW,
    HOLDS = 1 << 3,  // can be stood on
    PAUSES = 1 << 4, // a flight ends its beat here, so that no gate is passed unnoticed
};

static unsigned fabric_of(const Level *level, Tile tile)
{
    if (tile_is_gate(tile) && level->tile_counts[tile == TILE_DOOR ? TILE_KEY : TILE_BOMB])
        return HOLDS | PAUSES | FROM_ANYWHERE;
    if (tile_is(tile, TRAIT_SLOPE))
        return HOLDS | FROM_SIDE | FROM_ABOVE;
    if (tile_is(tile, TRAIT_SOLID))
        return HOLDS;
    if (tile_is(tile, TRAIT_PLATFORM))
        return HOLDS | FROM_ANYWHERE;
    return tile_is(tile, TRAIT_HAZARD) ? 0 : FROM_ANYWHERE;
}

static inline Tile tile_at(const Chart *chart, int x, int y)
{
    return level_tile(chart->level, x, y);
}

static inline bool is(const Chart *chart, int x, int y, unsigned fabric)
{
    return chart->fabric[tile_at(chart, x, y)] & fabric;
}

static inline bool has_floor(const Chart *chart, int x, int y)
{
    return is(chart, x, y + 1, HOLDS) || tile_is(tile_at(chart, x, y), TRAIT_SLOPE);
}

static inline bool has_deck(const Chart *chart, int x, int y)
{
    return chart->has_lifts && survey_marked(chart->survey, x, y + 1, MARK_DECK);
}

static inline Place *first_place_at(const Chart *chart, int x, int y)
{
    const Level *level = chart->level;
    if ((unsigned)x >= (unsigned)level->width || y < -chart->sky_rows || y >= level->height)
        return NULL;
    return &chart->first_places[level_cell(level, x, y + chart->sky_rows)];
}

static Place add_cell(Chart *chart, Spot spot)
{
    Effort *effort = chart->survey->effort;
    Place first = chart->place_count;
    int32_t *last_links = array_reserve(chart->last_links, &chart->place_capacity,
                                        first + chart->pose_count, sizeof *last_links);
    if (!effort_check(effort, last_links))
        return NOWHERE;
    memset(last_links + first, 0, (size_t)chart->pose_count * sizeof *last_links);
    chart->last_links = last_links;
    chart->place_count += chart->pose_count;
    LIST_ADD(effort, &chart->cells, spot);
    return first;
}

Place chart_add(Chart *chart, int x, int y, int pose, Place from, int ticks)
{
    Effort *effort = chart->survey->effort;
    Place *first = first_place_at(chart, x, y);
    if (!first || chart->links.count >= MAX_LINKS)
        return NOWHERE;
    if (!*first && (chart->place_count >= MAX_PLACES || !(*first = add_cell(chart, (Spot){x, y}))))
        return NOWHERE;
    Place place = *first + pose;
    int32_t last = chart->last_links[place];
    PlaceQueue *queue = pose == chart->pose_count - 1 ? &chart->falls : &chart->pending;
    if (!last)
        LIST_ADD(effort, &queue->list, place);
    else if (chart->links.items[last].from == from && chart->links.items[last].ticks <= ticks)
        return place;
    LIST_ADD(effort, &chart->links, (Link){.from = from, .next = last, .ticks = ticks});
    chart->last_links[place] = chart->links.count - 1;
    return place;
}

// A link being drawn.
typedef struct {
    Place from;
    int x, y;
    int ticks;
} Leg;

static void arrive(Chart *chart, Leg leg, int pose)
{
    chart_add(chart, leg.x, leg.y, pose, leg.from, leg.ticks);
}

static inline void board(Chart *chart, Leg leg)
{
    leg.ticks += BOARDING_TICKS;
    if (has_deck(chart, leg.x, leg.y))
        arrive(chart, leg, POSE_RIDING);
}

// Moves one row, unless something is in the way.
static inline bool pass_row(const Chart *chart, Leg *leg, int way)
{
    unsigned next = chart->fabric[tile_at(chart, leg->x, leg->y + way)];
    if (way > 0 ? (next & (FROM_ABOVE | HOLDS)) != FROM_ABOVE : !(next & FROM_BELOW))
        return false;
    leg->y += way;
    return true;
}

// Ends a beat by moving `rows` down, or up if negative. Returns the row that it gets to.
static int finish_beat(Chart *chart, Leg leg, int rows, int beat)
{
    const Arc *arc = &chart->arc;
    int way = rows < 0 ? -1 : 1;
    for (; rows != 0 && pass_row(chart, &leg, way); rows -= way) {
        if (is(chart, leg.x, leg.y, PAUSES)) {
            rows = 0;
            break;
        }
        if (way > 0)
            board(chart, leg);
    }
    if (rows < 0)
        beat = arc->crest;
    bool can_land = rows < 0 || beat >= arc->crest || arc->depth[beat] == 0;
    bool lands = can_land && has_floor(chart, leg.x, leg.y);
    if (lands)
        arrive(chart, leg, POSE_STANDING);
    // A gate may be gone, and so not there to land on.
    if (rows <= 0 && (!lands || is(chart, leg.x, leg.y + 1, PAUSES)))
        arrive(chart, leg, POSE_FLYING + beat);
    if (can_land)
        board(chart, leg);
    return leg.y;
}

// One beat in the air, with or without a step sideways, which may come in any of its rows.
static void fly(Chart *chart, Leg leg, int rows, int beat)
{
    int way = rows < 0 ? -1 : 1;
    finish_beat(chart, leg, rows, beat);
    for (int dx = -1; dx <= 1; dx += 2) {
        Leg straight = leg;
        for (int rows_left = rows;; rows_left -= way) {
            Leg side = straight;
            side.x += dx;
            // If this gets all the way, a later step would only end in the same place.
            if (is(chart, side.x, side.y, FROM_SIDE) &&
                finish_beat(chart, side, is(chart, side.x, side.y, PAUSES) ? 0 : rows_left, beat) ==
                    leg.y + rows)
                break;
            if (rows_left == 0 || !pass_row(chart, &straight, way) ||
                is(chart, straight.x, straight.y, PAUSES))
                break;
        }
    }
}

static void launch(Chart *chart, Leg leg, int rows, int extra_ticks)
{
    int beat = arc_beat_after_launch(&chart->arc, rows);
    leg.ticks += extra_ticks;
    fly(chart, leg, min_int(chart->arc.depth[beat] - rows, 0), beat);
}

static void jump(Chart *chart, Leg leg, int extra_ticks)
{
    launch(chart, leg, chart->arc.jump_rows, extra_ticks);
    launch(chart, leg, chart->arc.hop_rows, extra_ticks);
}

static void glide(Chart *chart, Leg leg, int beat)
{
    const Arc *arc = &chart->arc;
    fly(chart, leg, arc->depth[beat + 1] - arc->depth[beat], min_int(beat + 1, arc->count - 1));
    if (beat > arc->crest && survey_marked(chart->survey, leg.x, leg.y + 1, MARK_BEAT))
        launch(chart, leg, arc->jump_rows, STOMP_TICKS);
}

static void step(Chart *chart, Leg leg, Pose pose, int dx, int dy)
{
    leg.x += dx;
    leg.y += dy;
    if (!is(chart, leg.x, leg.y, FROM_SIDE))
        return;
    bool stays_aboard = pose == POSE_RIDING && has_deck(chart, leg.x, leg.y);
    if (stays_aboard)
        chart_add(chart, leg.x, leg.y, POSE_RIDING, leg.from, RIDE_TICKS);
    else if (dx)
        board(chart, leg);
    if (has_floor(chart, leg.x, leg.y) && (dx || stays_aboard))
        arrive(chart, leg, POSE_STANDING);
    else if (dx)
        arrive(chart, leg, POSE_TEETERING);
}

// Through a platform or a deck, a block that crumbles or is cleared, or down onto a slope.
static void sink(Chart *chart, Leg leg)
{
    leg.y++;
    if (tile_at(chart, leg.x, leg.y) == TILE_CRUMBLING)
        leg.ticks += CRUMBLE_TICKS;
    else if (!is(chart, leg.x, leg.y, FROM_ABOVE))
        return;
    leg.ticks += BEAT_TICKS;
    finish_beat(chart, leg, 0, chart->arc.crest + 1);
}

static void stand(Chart *chart, Leg leg, Pose pose)
{
    Tile ground = pose == POSE_RIDING ? TILE_AIR : tile_at(chart, leg.x, leg.y + 1);
    if (tile_is(tile_at(chart, leg.x, leg.y), TRAIT_SLOPE)) {
        if (is(chart, leg.x, leg.y - 1, FROM_BELOW))
            chart_add(chart, leg.x, leg.y - 1, POSE_STANDING, leg.from, 1);
    } else if (ground == TILE_TRAMPOLINE) {
        launch(chart, leg, chart->arc.bounce_rows, 0);
        return;
    } else {
        sink(chart, leg);
    }
    jump(chart, leg, JUMP_TICKS);
    leg.ticks += ground == TILE_TAR ? TAR_TICKS : 0;
    for (int way = -1; way <= 1; way += 2) {
        step(chart, leg, pose, way, 0);
        if (pose == POSE_RIDING)
            step(chart, leg, pose, 0, way);
    }
    if (pose == POSE_STANDING)
        board(chart, leg);
}

static void draw_links(Chart *chart, Place place)
{
    Spot spot = chart_spot(chart, place);
    Leg leg = {.from = place, .x = spot.x, .y = spot.y, .ticks = BEAT_TICKS};
    int pose = chart_pose(chart, place);
    if (pose >= POSE_FLYING) {
        glide(chart, leg, pose - POSE_FLYING);
    } else if (pose == POSE_TEETERING) {
        glide(chart, leg, min_int(chart->arc.crest + 1, chart->arc.count - 1));
        jump(chart, leg, LATE_JUMP_TICKS);
        for (int x = leg.x - 1; x <= leg.x + 1; x += 2)
            if (is(chart, x, leg.y, FROM_SIDE) && !has_floor(chart, x, leg.y))
                chart_add(chart, x, leg.y, POSE_STRAINING, place, LAST_MOMENT_TICKS);
    } else if (pose == POSE_STRAINING) {
        launch(chart, leg, chart->arc.jump_rows, 0);
    } else {
        stand(chart, leg, (Pose)pose);
    }
}

void chart_begin(Chart *chart, const Survey *survey)
{
    const Level *level = survey->level;
    *chart = (Chart){.survey = survey,
                     .level = level,
                     .has_lifts = level->movers->kinds & MOVERS_LIFTS,
                     .arc = arc_make(level->gravity)};
    chart->pose_count = POSE_FLYING + chart->arc.count;
    chart->has_gates = level->tile_counts[TILE_KEY] || level->tile_counts[TILE_BOMB];
    chart->sky_rows = chart->arc.bounce_rows + 2;
    for (int tile = 0; tile < TILE_COUNT; tile++)
        chart->fabric[tile] = (uint8_t)fabric_of(level, (Tile)tile);
    size_t cell_count = (size_t)level->width * (size_t)(level->height + chart->sky_rows);
    chart->first_places = effort_check(survey->effort, calloc(cell_count, sizeof(Place)));
    // Place 0 and link 0 mean none.
    add_cell(chart, (Spot){-1, -1});
    LIST_ADD(survey->effort, &chart->links, (Link){0});
}

bool chart_work(Chart *chart)
{
    Effort *effort = chart->survey->effort;
    for (int i = 0; i < BATCH_SIZE && !effort->out_of_memory; i++, effort->steps++) {
        PlaceQueue *queue = &chart->pending;
        if (queue->done == queue->list.count)
            queue = &chart->falls;
        if (queue->done == queue->list.count)
            return true;
        draw_links(chart, queue->list.items[queue->done++]);
    }
    return false;
}

void chart_free(Chart *chart)
{
    free(chart->first_places);
    free(chart->cells.items);
    free(chart->last_links);
    free(chart->links.items);
    free(chart->pending.list.items);
    free(chart->falls.list.items);
}

Fix chart_fix(const Chart *chart, const Body *body)
{
    Box box = body_box(body);
    Area area = box_area(box);
    Fix fix = {.left = area.left,
               .right = area.right,
               .row = floor_int(box.bottom - LEDGE_LIFT - 0.01),
               .pose = tile_is(body->ground, TRAIT_MOVER) ? POSE_RIDING : POSE_STANDING};
    if (!body_grounded(body))
        fix.pose = POSE_FLYING + arc_beat_of(&chart->arc, body->vy);
    return fix;
}

Place chart_find(const Chart *chart, int x, int y, int pose)
{
    const Place *first = first_place_at(chart, x, y);
    return first && *first && chart->last_links[*first + pose] ? *first + pose : NOWHERE;
}

void chart_doubt(Chart *chart, Place landing)
{
    Spot spot = chart_spot(chart, landing);
    for (int x = spot.x - DOUBT_COLUMNS; x <= spot.x + DOUBT_COLUMNS; x++) {
        int32_t at = chart->last_links[chart_find(chart, x, spot.y, chart_pose(chart, landing))];
        for (Link *link; at; at = link->next) {
            link = &chart->links.items[at];
            link->ticks += chart_pose(chart, link->from) >= POSE_FLYING ? DOUBT_TICKS : 0;
        }
    }
}
