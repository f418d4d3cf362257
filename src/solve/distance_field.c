#include "solve/distance_field.h"

#include "core/body.h"

#include <math.h>

enum { SETBACK_TILES = 3, SETBACK_TICKS = 400 };

// What it costs, in ticks, for a player to differ from a node, and how much it may.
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
        LIST_ADD(effort, &field->distances, (Distance){.ticks = TOO_FAR});
    return !effort->out_of_memory;
}

static void reach(DistanceField *field, int node, int ticks, int edge)
{
    Distance *distance = &field->distances.items[node];
    if (ticks >= distance->ticks || distance->is_settled)
        return;
    if (distance->ticks == TOO_FAR)
        LIST_ADD(field->graph->effort, &field->reached, node);
    *distance = (Distance){.ticks = ticks, .edge = edge};
    heap_push(&field->open, field->graph->effort, (HeapItem){ticks, node});
}

void distance_field_add_source(DistanceField *field, int node, int ticks)
{
    if (node && make_room(field))
        reach(field, node, ticks, 0);
}

static int setback_ticks(const Spots *setbacks, Spot at)
{
    int ticks = 0;
    for (int i = 0; i < setbacks->count; i++)
        ticks += spot_distance(at, setbacks->items[i]) <= SETBACK_TILES ? SETBACK_TICKS : 0;
    return ticks;
}

static void follow(DistanceField *field, int index, int node, int ticks)
{
    const NavGraph *graph = field->graph;
    const EdgeCosts *costs = field->costs;
    const NavEdge *edge = &graph->edges.items[index];
    ticks += edge->ticks;
    if (ticks >= field->distances.items[node].ticks)
        return;
    if (edge->gate >= 0)
        ticks += costs->gate_ticks[graph->level.shut.tiles[edge->gate]] +
                 setback_ticks(&costs->bad_gates, level_spot(graph->level.real, edge->gate));
    ticks += setback_ticks(&costs->obstacles, graph->nodes.items[edge->to].at);
    reach(field, node, ticks, index);
}

static void spread(DistanceField *field, int node, int ticks)
{
    NavGraph *graph = field->graph;
    if (field->backward_over) {
        for (int i = graph->nodes.items[node].last_in; i; i = graph->edges.items[i].previous_in)
            if (distance_field_at(field->backward_over, graph->edges.items[i].from) < TOO_FAR)
                follow(field, i, graph->edges.items[i].from, ticks);
        return;
    }
    nav_graph_expand(graph, node);
    const NavNode *from = &graph->nodes.items[node];
    bool has_room = make_room(field);
    for (int i = from->first_out; has_room && i < from->first_out + from->out_count; i++)
        follow(field, i, graph->edges.items[i].to, ticks);
}

int distance_field_next(DistanceField *field)
{
    while (field->open.count > 0) {
        HeapItem item = heap_pop(&field->open);
        if (field->distances.items[item.value].is_settled)
            continue;
        field->distances.items[item.value].is_settled = true;
        field->graph->effort->steps++;
        spread(field, item.value, item.key);
        return item.value;
    }
    return 0;
}

// TOO_FAR if the player could not do what the node can.
static double mismatch(const World *world, bool is_supported, const NavState *state, Spot at)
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
            ticks += mismatch(world, is_supported, state, at);
            if (ticks < least && node)
                *node = i;
            least = ticks < least ? ticks : least;
        }
    }
    return (int)least;
}

void distance_field_free(DistanceField *field)
{
    free(field->distances.items);
    free(field->reached.items);
    heap_free(&field->open);
}
