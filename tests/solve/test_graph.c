// What the navigation graph works out only once.
#include "solve/nav_graph.h"

#include "support/test.h"
#include "support/trial.h"

static Effort effort;
static NavGraph graph;

static World *start(const char *drawing)
{
    World *world = trial_start(drawing);
    nav_graph_start(&graph, world->level, &effort);
    while (!nav_level_work(&graph.level))
        continue;
    return world;
}

static NavState state_in_air(World world, double y, float speed)
{
    world.player.body.y = y;
    body_launch(&world.player.body, speed);
    int state = nav_moves_state(&graph, &world);
    return graph.states.items[state];
}

static int shared_moves(NavState a, NavState b)
{
    int count = 0;
    for (int i = 0; i < a.move_count; i++)
        for (int j = 0; j < b.move_count; j++)
            count += a.moves[i] == b.moves[j];
    return count;
}

TEST(a_dash_each_way_is_shared_by_any_speed_at_one_height)
{
    const World *world = start("start-with: dash\n.....\n.....\nP...@\n#####\n");
    NavState rising = state_in_air(*world, 0.1, 8);
    assert_int_equal(shared_moves(rising, state_in_air(*world, 0.1, -8)), 2);
    assert_int_equal(shared_moves(rising, state_in_air(*world, 0.3, -16)), 0);
    nav_graph_free(&graph);
}

static int gated_edges(int node)
{
    nav_graph_expand(&graph, node);
    int count = 0;
    for (int i = 0; i < graph.nodes.items[node].out_count; i++)
        count += graph.edges.items[graph.nodes.items[node].first_out + i].gate >= 0;
    return count;
}

TEST(bounces_are_added_to_the_nodes_that_there_are_so_plans_are_kept)
{
    World *world = start(".....\n.....\nP.w.@\n#####\n");
    world->player.body = body_at((Spot){2, 1});
    int node = nav_graph_enter(&graph, world);
    assert_int_equal(gated_edges(node), 0);
    nav_graph_add_bounces(&graph);
    assert_int_equal(graph.clears, 0);
    assert_true(gated_edges(node) > 0);
    int edges = graph.edges.count;
    nav_graph_expand(&graph, node);
    assert_int_equal(graph.edges.count, edges);
    nav_graph_free(&graph);
}

TEST(the_last_node_is_expanded_again_for_bounces_though_it_had_no_edges)
{
    World *world = start("P.w.@\n#####\n");
    int node = nav_graph_enter(&graph, world);
    graph.nodes.items[node].first_out = graph.edges.count; // as if every move from it had died
    nav_graph_add_bounces(&graph);
    nav_graph_expand(&graph, node);
    assert_true(graph.nodes.items[node].out_count > 0);
    nav_graph_free(&graph);
}
