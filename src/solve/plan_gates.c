// The gates on a plan's path: which items they need, and which serves as a goal on a long path.
#include "solve/plan.h"

#include "core/terrain.h"

// To explore for all of a path's gates, above which the path is kept.
enum { SUBGOAL_NODES = 400000 };

static bool are_in_one_stack(const Level *level, Spot a, Spot b)
{
    while (a.x == b.x && a.y != b.y && tile_is_gate(level_tile(level, a.x, a.y)))
        a.y += a.y < b.y ? 1 : -1;
    return spot_equals(a, b);
}

bool plan_aims_at_subgoal(const Plan *plan)
{
    return plan->subgoal != NO_SUBGOAL &&
           spot_equals(plan->target.at, plan->graph->gates_to_goal.items[plan->subgoal]);
}

// Each gate makes the graph stale, and exploring to the goal after each of many would take the
// square of the level's length. So on a long path, the next shut gate becomes a temporary goal.
int plan_next_subgoal(const Plan *plan)
{
    const Spots *gates = &plan->graph->gates_to_goal;
    int shut = 0;
    while ((int64_t)gates->count * plan->graph->nodes_to_goal > SUBGOAL_NODES &&
           shut < gates->count &&
           tile_is_gate(terrain_tile(&plan->bot.world, gates->items[shut].x, gates->items[shut].y)))
        shut++;
    plan->graph->effort->steps += shut / READS_PER_STEP;
    return shut - 1;
}

Target plan_subgoal_target(const Plan *plan)
{
    Spot at = plan->graph->gates_to_goal.items[plan->subgoal];
    ItemKind item = tile_table[level_tile(plan->graph->level.real, at.x, at.y)].opened_by;
    return (Target){item_table[item].button ? TARGET_OPEN : TARGET_TAKE, at};
}

PathGates plan_gates_on_path(Plan *plan)
{
    NavGraph *graph = plan->graph;
    const Level *level = graph->level.real;
    PathGates gates = {.first_to_open = -1};
    int order[ITEM_COUNT] = {0}, found = 0;
    Spot last = {-TOO_FAR, 0};
    for (int i = 0; i <= plan->subgoal && plan_aims_at_subgoal(plan); i++) {
        last = graph->gates_to_goal.items[i];
        ItemKind item = tile_table[level_tile(level, last.x, last.y)].opened_by;
        gates.counts[item]++;
        order[item] = ++found;
    }
    if (plan->target.kind == TARGET_WIN) {
        graph->gates_to_goal.count = 0;
        graph->nodes_to_goal = plan->falls_short ? 0 : plan->from_player.reached.count;
    }
    for (int i, node = plan->target_node; (i = plan->from_player.distances.items[node].edge);
         node = graph->edges.items[i].from) {
        int cell = graph->edges.items[i].gate;
        ItemKind item = cell < 0 ? ITEM_NONE : tile_table[graph->level.shut.tiles[cell]].opened_by;
        if (item == ITEM_NONE)
            continue;
        // One item opens a whole stack by touch, and all that is in reach by use.
        ItemInfo use = item_table[item];
        Spot at = level_spot(level, cell);
        if (use.button ? spot_distance(at, last) >= use.reach_tiles
                       : !are_in_one_stack(level, at, last)) {
            gates.counts[item]++;
            last = at;
            if (plan->target.kind == TARGET_WIN)
                EFFORT_PUSH(graph->effort, graph->gates_to_goal, at);
        }
        order[item] = ++found;
        gates.first_to_open = use.button ? cell : gates.first_to_open;
    }
    for (ItemKind item = 0; item < ITEM_COUNT; item++) {
        ItemInfo use = item_table[item];
        int most = use.button && !plan->options.stocks_up ? 1 : use.most_held;
        if (order[item] > order[gates.missing_item] && !plan->is_unobtainable[item] &&
            plan->bot.world.progress.items[item] < min_int(gates.counts[item], most) &&
            !plan->is_fetching[item])
            gates.missing_item = item;
    }
    return gates;
}
