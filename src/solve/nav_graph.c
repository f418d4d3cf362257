#include "solve/nav_graph.h"

#include "core/body.h"
#include "core/terrain.h"

enum {
    SKY_TILES = 10, // more than any flight rises at normal gravity
    MOVE_TILES = 7, // more than any move covers, but for one through a pipe
    MANY_EDGES = 200000,
};

void nav_graph_start(NavGraph *graph, const Level *level, Effort *effort)
{
    *graph = (NavGraph){.effort = effort,
                        .level = {.real = level, .effort = effort},
                        .most_edges = NAV_MAX_EDGES,
                        .sky_rows = (int)(SKY_TILES / level->gravity) + 1};
    size_t rows = (size_t)graph->sky_rows + (size_t)level->height;
    graph->first_in_tile = effort_calloc(effort, rows * (size_t)level->width, sizeof(int));
    EFFORT_PUSH(effort, graph->nodes, (NavNode){0});
    EFFORT_PUSH(effort, graph->edges, (NavEdge){0});
}

void nav_graph_free(NavGraph *graph)
{
    nav_level_free(&graph->level);
    ARRAY_FREE(graph->states);
    ARRAY_FREE(graph->moves);
    ARRAY_FREE(graph->results);
    hash_table_free(&graph->move_of);
    hash_table_free(&graph->state_of);
    hash_table_free(&graph->result_of);
    journal_free(&graph->journal);
    ARRAY_FREE(graph->nodes);
    ARRAY_FREE(graph->edges);
    ARRAY_FREE(graph->obstacles);
    ARRAY_FREE(graph->gates_to_goal);
    free(graph->first_in_tile);
}

// NULL outside the level and its sky.
static int *tile_list(const NavGraph *graph, Spot at)
{
    const Level *level = graph->level.real;
    if (at.x < 0 || at.x >= level->width || at.y < -graph->sky_rows || at.y >= level->height)
        return NULL;
    return &graph->first_in_tile[level_cell(level, at.x, at.y + graph->sky_rows)];
}

int nav_graph_first(const NavGraph *graph, Spot at)
{
    const int *first = tile_list(graph, at);
    return first ? *first : 0;
}

static int find_or_add(NavGraph *graph, Spot at, int state)
{
    int *first = tile_list(graph, at);
    if (!first || state < 0)
        return 0;
    for (int node = *first; node; node = graph->nodes.items[node].next_in_tile)
        if (graph->nodes.items[node].state == state)
            return node;
    EFFORT_PUSH(graph->effort, graph->nodes,
                (NavNode){.at = at, .state = state, .next_in_tile = *first});
    return graph->effort->out_of_memory ? 0 : (*first = graph->nodes.count - 1);
}

static void clear(NavGraph *graph)
{
    while (graph->nodes.count > 1)
        *tile_list(graph, graph->nodes.items[--graph->nodes.count].at) = 0;
    graph->edges.count = 1;
    graph->stale_edges = 0;
    graph->clears++;
    graph->changes++;
}

void nav_graph_add_bounces(NavGraph *graph)
{
    if (graph->has_bounces)
        return;
    graph->has_bounces = true;
    EFFORT_PUSH(graph->effort, graph->edges, (NavEdge){0}); // so a node with none is stale too
    graph->stale_edges = graph->edges.count;
    graph->changes++;
}

// The old edges stay in their lists, but come from node 0, which no path reaches.
static void forget_edges(NavGraph *graph, NavNode *node)
{
    for (; node->out_count > 0; node->out_count--)
        graph->edges.items[node->first_out++].from = 0;
    node->first_out = 0;
}

// Makes the gates as they are in the world. The moves near any that changed are learned again.
static void match_gates(NavGraph *graph, const World *world)
{
    NavLevel *level = &graph->level;
    for (int i = 0; i < level->gates.count; i++) {
        Spot at = level->gates.items[i];
        if (tile_is(level_tile(level->real, at.x, at.y), TRAIT_REGROWS) ||
            level_tile(&level->shut, at.x, at.y) == terrain_tile(world, at.x, at.y))
            continue;
        level->shut.tiles[level_cell(level->real, at.x, at.y)] =
            (uint8_t)terrain_tile(world, at.x, at.y);
        FOR_EACH_TILE (x, y, area_around(at, MOVE_TILES))
            for (int node = nav_graph_first(graph, (Spot){x, y}); node;
                 node = graph->nodes.items[node].next_in_tile)
                forget_edges(graph, &graph->nodes.items[node]);
        graph->changes++;
        graph->effort->steps += 4 * MOVE_TILES * MOVE_TILES / READS_PER_STEP;
    }
    graph->effort->steps += level->gates.count / READS_PER_STEP;
}

int nav_graph_enter(NavGraph *graph, const World *world)
{
    if (nav_graph_is_full(graph))
        clear(graph);
    match_gates(graph, world);
    return find_or_add(graph, body_spot(&world->player.body), nav_moves_state(graph, world));
}

// The nearest shut gate among the tiles that a move may sweep, or -1.
static int gate_in_the_way(const NavGraph *graph, Spot from, Area swept)
{
    const NavLevel *level = &graph->level;
    int gate = -1, least = INT32_MAX;
    int right = min_int(from.x + swept.right, level->real->width - 1);
    for (int x = max_int(from.x + swept.left, 0); x <= right; x++) {
        if (!level->has_gate[x] && !graph->has_bounces)
            continue;
        for (int y = from.y + swept.top; y <= from.y + swept.bottom; y++) {
            Tile tile = level_tile(&level->shut, x, y);
            int tiles = abs(x - from.x) + 2 * abs(y - from.y);
            if (tile != level_tile(&level->open, x, y) && tiles < least &&
                (tile != TILE_AIR || graph->has_bounces)) {
                least = tiles;
                gate = level_cell(level->real, x, y);
            }
        }
    }
    return gate;
}

static void add_edge(NavGraph *graph, int from, NavResult result, int gate)
{
    Spot at = spot_plus(graph->nodes.items[from].at, result.offset);
    int to = result.ticks ? find_or_add(graph, at, result.state) : 0;
    if (!to)
        return;
    EFFORT_PUSH(graph->effort, graph->edges,
                (NavEdge){from, to, graph->nodes.items[to].last_in, gate, result.ticks});
    graph->nodes.items[to].last_in = graph->edges.count - 1;
}

void nav_graph_expand(NavGraph *graph, int node)
{
    NavNode from = graph->nodes.items[node];
    if (from.first_out >= max_int(graph->stale_edges, 1) || nav_graph_is_full(graph))
        return;
    forget_edges(graph, &graph->nodes.items[node]);
    // Room that is not yet used costs nothing, while moving a large array would stall a frame.
    if (graph->edges.count > MANY_EDGES)
        ARRAY_RESERVE(graph->edges, NAV_MAX_EDGES + 2 * NAV_MAX_MOVES);
    int first_out = graph->edges.count;
    for (int i = 0; i < graph->states.items[from.state].move_count; i++) {
        int move = graph->states.items[from.state].moves[i];
        NavResult shut = nav_moves_try(graph, &graph->level.shut, from.at, move);
        add_edge(graph, node, shut, -1);
        int gate = gate_in_the_way(graph, from.at, graph->moves.items[move].swept);
        if (gate < 0)
            continue;
        NavResult open = nav_moves_try(graph, &graph->level.open, from.at, move);
        if (!shut.ticks || !spot_equals(open.offset, shut.offset) || open.state != shut.state)
            add_edge(graph, node, open, gate);
    }
    graph->nodes.items[node].first_out = first_out;
    graph->nodes.items[node].out_count = graph->edges.count - first_out;
    graph->effort->steps += 2;
}

Area nav_graph_rows(const NavGraph *graph, int node)
{
    const Body *body = &nav_graph_state(graph, node)->player.body;
    Spot at = graph->nodes.items[node].at;
    Area area = box_area(box_moved(body_box(body), at.x, at.y));
    area.top = body->vy > RUN_SPEED ? at.y - 1 : area.top;
    area.bottom = body->vy < -RUN_SPEED ? at.y + 1 : area.bottom;
    return area;
}
