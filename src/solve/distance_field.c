#include "solve/distance_field.h"

#include "core/body.h"

#include <math.h>

enum {
    PENALTY_TILES = 3, // an edge this near to an obstacle or a bad gate is penalised
    PENALTY_TICKS = 400,
    SOLID_TILES = 60, // the air distance across one solid tile
    PAST_PLAYER_TILES = 60,
};

// The cost of each way in which a player differs from a node, and the limits of a match.
#define TICKS_PER_COLUMN 6.0
#define TICKS_PER_ROW 3.0
#define TICKS_PER_SPEED 0.5
#define MOST_ROWS 1.2
#define MOST_SPEED 5.0

void distance_field_clear(DistanceField *field)
{
    while (field->reached.count > 0)
        field->distances.items[field->reached.items[--field->reached.count]] =
            (Distance){.ticks = TOO_FAR};
    field->open.count = 0;
}

static bool make_room(DistanceField *field)
{
    Effort *effort = field->graph->effort;
    while (field->distances.count < field->graph->nodes.count && !effort->out_of_memory)
        EFFORT_PUSH(effort, field->distances, (Distance){.ticks = TOO_FAR});
    return !effort->out_of_memory;
}

static void reach(DistanceField *field, int node, int ticks, int edge)
{
    Distance *distance = &field->distances.items[node];
    if (ticks >= distance->ticks || distance->is_settled)
        return;
    if (distance->ticks == TOO_FAR)
        EFFORT_PUSH(field->graph->effort, field->reached, node);
    *distance = (Distance){.ticks = ticks, .edge = edge};
    heap_push(&field->open, field->graph->effort, (HeapItem){ticks, node});
}

void distance_field_add_source(DistanceField *field, int node, int ticks)
{
    if (node && make_room(field))
        reach(field, node, ticks, 0);
}

static int penalty_ticks(const Spots *places, Spot at)
{
    int ticks = 0;
    for (int i = 0; i < places->count; i++)
        ticks += spot_distance(at, places->items[i]) <= PENALTY_TILES ? PENALTY_TICKS : 0;
    return ticks;
}

static bool changes_fact(const NavGraph *graph, const NavEdge *edge, Fact fact)
{
    const Level *level = graph->level.real;
    Tile tile = level_tile(level, fact.at.x, fact.at.y);
    if (tile_is(tile, TRAIT_SWITCH))
        return nav_graph_state(graph, edge->to)->progress.switched != fact.value;
    return edge->gate >= 0 && level->tiles[edge->gate] == tile && !fact.value &&
           level_spot(level, edge->gate).x == fact.at.x;
}

static inline void relax_edge(DistanceField *field, int index, int node, int ticks)
{
    const NavGraph *graph = field->graph;
    const EdgeCosts *costs = field->costs;
    const NavEdge *edge = &graph->edges.items[index];
    ticks += edge->ticks;
    if (ticks >= field->distances.items[node].ticks ||
        (costs->held && changes_fact(graph, edge, *costs->held)))
        return;
    if (edge->gate >= 0)
        ticks += costs->gate_ticks[graph->level.shut.tiles[edge->gate]] +
                 penalty_ticks(&costs->bad_gates, level_spot(graph->level.real, edge->gate));
    ticks += penalty_ticks(&graph->obstacles, graph->nodes.items[edge->to].at);
    reach(field, node, ticks, index);
}

static void relax_edges(DistanceField *field, int node, int ticks)
{
    NavGraph *graph = field->graph;
    if (field->backward_over) {
        for (int i = graph->nodes.items[node].last_in; i; i = graph->edges.items[i].previous_in)
            if (distance_field_at(field->backward_over, graph->edges.items[i].from) < TOO_FAR)
                relax_edge(field, i, graph->edges.items[i].from, ticks);
        return;
    }
    nav_graph_expand(graph, node);
    const NavNode *from = &graph->nodes.items[node];
    bool has_room = make_room(field);
    for (int i = from->first_out; has_room && i < from->first_out + from->out_count; i++)
        relax_edge(field, i, graph->edges.items[i].to, ticks);
}

int distance_field_next(DistanceField *field)
{
    while (field->open.count > 0) {
        HeapItem item = heap_pop(&field->open);
        if (field->distances.items[item.value].is_settled)
            continue;
        field->distances.items[item.value].is_settled = true;
        field->graph->effort->steps++;
        relax_edges(field, item.value, item.key);
        return item.value;
    }
    return 0;
}

// TOO_FAR if the player could not do what the node can.
static double mismatch_ticks(const World *world, bool is_supported, const NavState *state, Spot at)
{
    const Player *player = &world->player;
    double rows = fabs(player->body.y - (at.y + state->player.body.y));
    double speed = fabsf(player->body.vy - state->player.body.vy) / sqrtf(world->level->gravity);
    if (rows > MOST_ROWS || speed > MOST_SPEED || (is_supported && !state->is_supported) ||
        (!is_supported && !player->coyote_ticks &&
         (state->is_supported || state->player.coyote_ticks > 1)))
        return TOO_FAR;
    return TICKS_PER_COLUMN * fabs(player->body.x - (at.x + state->player.body.x)) +
           TICKS_PER_ROW * rows + TICKS_PER_SPEED * speed;
}

int distance_field_estimate(const DistanceField *field, const World *world, int *node)
{
    const NavGraph *graph = field->graph;
    Point centre = body_centre(&world->player.body);
    uint32_t mode = outlook_movement_state(world);
    bool is_supported = outlook_is_supported(world);
    int left = floor_int(centre.x - 0.5), top = floor_int(centre.y - 0.5);
    double least = TOO_FAR;
    for (int corner = 0; corner < 4; corner++) {
        Spot at = {left + corner % 2, top + corner / 2};
        for (int i = nav_graph_first(graph, at); i; i = graph->nodes.items[i].next_in_tile) {
            double ticks = distance_field_at(field, i);
            const NavState *state = nav_graph_state(graph, i);
            if (ticks >= least || state->mode != mode)
                continue;
            ticks += mismatch_ticks(world, is_supported, state, at);
            if (ticks < least && node)
                *node = i;
            least = ticks < least ? ticks : least;
        }
    }
    return (int)least;
}

void distance_field_free(DistanceField *field)
{
    ARRAY_FREE(field->distances);
    ARRAY_FREE(field->reached);
    ARRAY_FREE(field->open);
}

// ---- Through the air

static int air_cell(const Level *level, Spot at)
{
    return level_cell(level, clamp_int(at.x, 0, level->width - 1),
                      clamp_int(at.y, -1, level->height - 1) + 1);
}

static void reach_by_air(AirDistance *air, Spot at, int tiles, Effort *effort)
{
    int index = air_cell(air->level, at);
    if (air->tiles[index])
        return;
    air->tiles[index] =
        tiles + (tile_is(level_tile(air->level, at.x, at.y), TRAIT_SOLID) ? SOLID_TILES : 1);
    heap_push(&air->open, effort, (HeapItem){air->tiles[index], index});
}

void air_distance_begin(AirDistance *air, const Level *level, const Spots *sources, Spot player,
                        Effort *effort)
{
    air_distance_free(air);
    size_t cells = (size_t)level->width * ((size_t)level->height + 1);
    air->level = level;
    air->player = player;
    air->tiles = effort_calloc(effort, cells, sizeof(int));
    for (int i = 0; air->tiles && i < sources->count; i++)
        reach_by_air(air, sources->items[i], 0, effort);
}

bool air_distance_work(AirDistance *air, Effort *effort)
{
    static const Spot sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int player_tiles = air->tiles[air_cell(air->level, air->player)];
    if (air->open.count == 0 || (player_tiles && air->furthest > player_tiles + PAST_PLAYER_TILES))
        return true;
    HeapItem item = heap_pop(&air->open);
    Spot at = spot_plus(level_spot(air->level, item.value), (Spot){0, -1});
    air->furthest = item.key;
    effort->steps += item.value % 2; // a cell is half a step's work
    for (int i = 0; i < COUNT_OF(sides); i++)
        reach_by_air(air, spot_plus(at, sides[i]), item.key, effort);
    return false;
}

int air_distance_at(const AirDistance *air, Spot at)
{
    int tiles = air->tiles[air_cell(air->level, at)];
    return tiles ? tiles - 1 : air->furthest;
}

void air_distance_free(AirDistance *air)
{
    free(air->tiles);
    ARRAY_FREE(air->open);
    *air = (AirDistance){0};
}
