// Looks for checkpoints that can be reached in a state from which the level cannot be won.
//
// A checkpoint keeps a number of facts (see Fact). Wherever play is seen to change one, the player
// might have left it as it was, or might leave it as it now is. So each of the two values is held
// on the way to each checkpoint that was reached with another. A win is sought from the last of
// those, since that is a win from the others too.
// The changes are first those on the routes found so far, and after careless moves. A second round
// adds routes to the gates and switches that were left alone, which cost far more.
#include "solve/solver.h"

#include "core/body.h"
#include "core/terrain.h"

#include <stdio.h>

enum { CARELESS_TICKS = 150, CARELESS_AREA_TILES = 8 };

static Task change_next_fact, hold_next_value, go_to_next_checkpoint;

static bool is_new(Solver *solver, uint64_t hash)
{
    return !(*hash_table_at(&solver->traps.tried, &solver->effort, hash))++;
}

static uint64_t hash_spot(uint64_t hash, Spot at)
{
    return hash_mix(hash_mix(hash, (uint64_t)at.x), (uint64_t)at.y);
}

static const World *world_at(const Solver *solver, int snapshot)
{
    return &solver->snapshots.items[snapshot].bot.world;
}

static Tile tile_at(const Solver *solver, Spot at)
{
    return level_tile(solver_level(solver)->real, at.x, at.y);
}

// Ends the solver's work, once the steps for traps are used up.
static bool must_stop(Solver *solver)
{
    if (++solver->effort.steps >= solver->traps_end_steps)
        solver->outcome.verdict = VERDICT_SOLVED;
    return solver->outcome.verdict == VERDICT_SOLVED;
}

// The earliest snapshot since the last checkpoint from which on the fact had its present value.
static int go_back(const Solver *solver, int snapshot, Spot fact)
{
    const World *now = world_at(solver, snapshot);
    for (int before; snapshot; snapshot = before) {
        before = solver->snapshots.items[snapshot].previous;
        if (!spot_equals(world_at(solver, before)->checkpoint, now->checkpoint) ||
            fact_value(world_at(solver, before), fact) != fact_value(now, fact))
            break;
    }
    return snapshot;
}

static void take_bot_from(Solver *solver, int snapshot)
{
    solver->bot = solver->snapshots.items[snapshot].bot;
    solver->bot.device = DEVICE_BUTTONS;
    solver->bot.buttons = 0;
    solver->root_snapshot = solver->last_snapshot = snapshot;
}

// ---- Changes that no route has made

static void keep_change(Solver *solver)
{
    if (solver->finder.succeeded)
        solver_add_snapshot(solver);
    solver->task = change_next_fact;
}

static void play_to_change(Solver *solver)
{
    solver_play(solver, 0, keep_change);
}

static void change_next_fact(Solver *solver)
{
    const NavLevel *level = solver_level(solver);
    if (must_stop(solver))
        return;
    if (solver->cursor == level->gates.count + level->switches.count) {
        solver_begin(solver, hold_next_value, solver->outcome.doing);
        return;
    }
    int i = solver->cursor++ - level->gates.count;
    Spot at = i < 0 ? level->gates.items[level->gates.count + i] : level->switches.items[i];
    if (i < 0 ? !explain_is_shut_gate(&solver->winner, at) : solver->switches[i].is_met)
        return;
    take_bot_from(solver, go_back(solver, solver_nearest_snapshot(solver, at, 0), at));
    solver_find(
        solver, &solver->bot,
        (RouteOptions){.goal = {TARGET_TAKE, at}, .most_failures = 1, .most_leg_ticks = TOO_FAR},
        play_to_change);
}

// Holds each choice of buttons for a while, at a run and at a walk, and keeps the first footing
// where the player has gained or lost something.
static void make_careless_moves(Solver *solver)
{
    if (must_stop(solver))
        return;
    if (solver->cursor == solver->traps.route_snapshots) {
        solver_begin(solver, hold_next_value, solver->outcome.doing);
        return;
    }
    int from = solver->cursor++;
    take_bot_from(solver, from);
    const World *world = &solver->bot.world;
    uint64_t before = outlook_lasting_state(world);
    BotMove moves[BOT_MAX_MOVES];
    int count = bot_moves(&solver->bot, 0, 0, moves);
    for (int i = 0; i < 2 * count; i++) {
        take_bot_from(solver, from);
        solver->bot.buttons = moves[i / 2].buttons | (i % 2 ? BUTTON_WALK : 0);
        bool has_changed = false;
        for (int tick = 0; tick < CARELESS_TICKS && !has_changed && bot_is_playing(&solver->bot);
             tick++, solver->effort.steps++) {
            bot_tick(&solver->bot);
            has_changed = outlook_is_supported(world) && outlook_lasting_state(world) != before;
        }
        Spot at = body_spot(&world->player.body);
        Spot area = {at.x / CARELESS_AREA_TILES, at.y / CARELESS_AREA_TILES};
        if (has_changed && bot_is_playing(&solver->bot) &&
            is_new(solver, hash_spot(outlook_lasting_state(world), area)))
            solver_add_snapshot(solver);
    }
}

// ---- Holding a value

static void describe(const Solver *solver, const World *usual, char *text, size_t size)
{
    Fact fact = solver->traps.held;
    Tile tile = tile_at(solver, fact.at);
    const char *name = tile_table[tile].name;
    if (spot_equals(fact.at, usual->level->start)) {
        int differing = fact.value ^ usual->progress.abilities;
        for (tile = 0; !(tile_table[tile].grants & differing);)
            tile++;
        snprintf(text, size, "%s the %s",
                 tile_table[tile].grants & fact.value ? "with" : "after losing",
                 tile_table[tile].name);
    } else if (tile_is(tile, TRAIT_SWITCH)) {
        snprintf(text, size, "with the blue blocks %s", fact.value ? "swapped" : "not swapped");
    } else if (tile_is(tile, TRAIT_REGROWS)) {
        snprintf(text, size, "with %d %s%s", fact.value, name, plural(fact.value));
    } else {
        const char *verb = tile_is(tile, TRAIT_ENEMY | TRAIT_BOSS) ? " defeating"
                           : tile_is_gate(tile)                    ? " opening"
                           : fact.value                            ? " taking"
                                                                   : "";
        snprintf(text, size, "%s%s the %s at %d,%d", fact.value ? "after" : "without", verb, name,
                 fact.at.x + 1, fact.at.y + 1);
    }
}

static void judge_trap(Solver *solver)
{
    const World *usual = &solver_arrival(solver, solver->traps.last_order)->world;
    Spot at = usual->checkpoint;
    solver->task = hold_next_value;
    // The graph bounces on an enemy even after its defeat, so a path that needs a bounce is none.
    bool lacks_enemy = tile_is(tile_at(solver, solver->traps.held.at), TRAIT_STOMPABLE) &&
                       solver->finder.plan.bounces_on_enemies && !solver->finder.succeeded;
    if (must_stop(solver) || !(solver_is_trapped(solver) || lacks_enemy))
        return;
    char how[80];
    describe(solver, usual, how, sizeof how);
    explain_remark(&solver->outcome, at, "the checkpoint at %d,%d can be reached %s, and %s a trap",
                   at.x + 1, at.y + 1, how,
                   *solver->why_impossible ? "is then" : "then seems to be");
}

static uint64_t hash_case(const Solver *solver, Spot checkpoint)
{
    Fact held = solver->traps.held;
    return hash_spot(hash_spot((uint64_t)held.value, held.at), checkpoint);
}

static void try_to_win(Solver *solver)
{
    solver->bot.world.checkpoint =
        solver_arrival(solver, solver->traps.last_order)->world.checkpoint;
    solver->finder.plan.bounces_on_enemies = false;
    solver_find(solver, &solver->bot,
                (RouteOptions){.most_failures = TRAP_FAILURES, .ignores_via = true}, judge_trap);
}

static void die_at_checkpoint(Solver *solver)
{
    solver->bot = solver_respawned(&solver->bot, DEVICE_BUTTONS);
    solver->traps.last_order = solver->traps.order - 1;
    is_new(solver, hash_case(solver, solver->bot.world.checkpoint));
    solver->task = go_to_next_checkpoint;
}

static void play_to_checkpoint(Solver *solver)
{
    if (solver->finder.succeeded)
        solver_play(solver, 0, die_at_checkpoint);
    else
        solver->task = go_to_next_checkpoint;
}

static bool has_remark(const Outcome *outcome, Spot at)
{
    for (int i = 0; i < outcome->remark_count; i++)
        if (spot_equals(outcome->remarks[i].at, at))
            return true;
    return false;
}

static void go_to_next_checkpoint(Solver *solver)
{
    Traps *traps = &solver->traps;
    if (must_stop(solver) || traps->order == solver->checkpoint_order.count) {
        solver->task = traps->last_order < 0 ? hold_next_value : try_to_win;
        return;
    }
    const World *usual = &solver_arrival(solver, traps->order++)->world;
    if (fact_value(usual, traps->held.at) == traps->held.value ||
        has_remark(&solver->outcome, usual->checkpoint) ||
        *hash_table_at(&traps->tried, &solver->effort, hash_case(solver, usual->checkpoint)))
        return;
    // Touching the current checkpoint again counts too.
    solver->bot.world.checkpoint = usual->level->start;
    solver_find(solver, &solver->bot,
                (RouteOptions){.goal = {TARGET_CHECKPOINT, usual->checkpoint},
                               .most_failures = 1,
                               .most_leg_ticks = TOO_FAR,
                               .held = &traps->held},
                play_to_checkpoint);
}

// `cursor` counts the facts, and `inner_cursor` each snapshot twice: for before it, and after.
static void hold_next_value(Solver *solver)
{
    Traps *traps = &solver->traps;
    if (solver->inner_cursor == 2 * solver->snapshots.count) {
        solver->inner_cursor = 0;
        solver->cursor++;
    }
    if (solver->cursor == traps->facts.count && traps->is_second_round)
        solver->outcome.verdict = VERDICT_SOLVED;
    if (must_stop(solver))
        return;
    if (solver->cursor == traps->facts.count) {
        traps->is_second_round = true;
        solver_begin(solver, change_next_fact, solver->outcome.doing);
        return;
    }
    Spot at = traps->facts.items[solver->cursor];
    bool is_before = solver->inner_cursor % 2 == 0;
    int from = solver->inner_cursor++ / 2, previous = solver->snapshots.items[from].previous;
    if (fact_value(world_at(solver, from), at) == fact_value(world_at(solver, previous), at))
        return;
    from = is_before ? go_back(solver, previous, at) : from;
    if (!is_new(solver, hash_spot((uint64_t)from, at)))
        return;
    take_bot_from(solver, from);
    const World *world = &solver->bot.world;
    traps->held = (Fact){at, fact_value(world, at)};
    traps->last_order = -1;
    traps->order = solver->checkpoint_order.count - 1;
    while (traps->order > 0 &&
           !spot_equals(solver_arrival(solver, traps->order)->world.checkpoint, world->checkpoint))
        traps->order--;
    solver->task = go_to_next_checkpoint;
}

// ---- The facts

static void add_facts(Solver *solver, const Spot *spots, int count)
{
    for (int i = 0; i < count; i++) {
        const Spot *at = &spots[i];
        Tile tile = tile_at(solver, *at);
        // Switches are all one fact, and so are the items of a kind that grows back.
        bool is_repeat =
            tile_is(tile, TRAIT_SWITCH | TRAIT_REGROWS)
                ? !is_new(solver, hash_mix(0, tile))
                : tile_is_gate(tile) && tile_at(solver, (Spot){at->x, at->y - 1}) == tile;
        // A death mends a crumbling block. An enemy can be a step only if the route defeats it, and
        // the graph has lacked a path without one.
        bool may_be_step = solver->finder.graph.has_bounces && fact_value(&solver->winner, *at);
        bool cannot_matter = tile_is(tile, TRAIT_SOLID)
                                 ? tile_is(tile, TRAIT_REGROWS)
                                 : tile_is(tile, TRAIT_ENEMY) && !may_be_step;
        if (!is_repeat && !cannot_matter)
            EFFORT_PUSH(&solver->effort, solver->traps.facts, *at);
    }
    solver->effort.steps += count / READS_PER_STEP;
}

void traps_begin(Solver *solver)
{
    const NavLevel *level = solver_level(solver);
    add_facts(solver, level->switches.items, level->switches.count);
    add_facts(solver, level->bosses.items, level->bosses.count);
    add_facts(solver, level->items.items, level->items.count);
    add_facts(solver, &level->real->start, 1); // which stands for her abilities
    add_facts(solver, level->gates.items, level->gates.count);
    if (level->real->goal == GOAL_COINS)
        add_facts(solver, level->coins.items, level->coins.count);
    add_facts(solver, level->real->posts.spots, level->real->posts.count);
    solver->traps.route_snapshots = solver->snapshots.count;
    solver->traps_end_steps =
        min_int64(solver->effort.steps + solver_trap_steps(solver), solver->options.budget_steps);
    solver_begin(solver, make_careless_moves, "looking for traps");
}
