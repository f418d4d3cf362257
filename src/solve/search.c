#include "solve/search.h"

#include "core/body.h"
#include "core/terrain.h"
#include "solve/state_hash.h"
#include "solve/window.h"

#include <math.h>
#include <string.h>

// What goes into a rank, in ticks.
enum {
    GREED_HALVES = 9, // the estimate counts this many halves to the time taken's two
    RETRY_TICKS = 20, // for each earlier try at the same place
    STEPS_PER_RETRY_TICK = 100,
    MOST_RETRY_TICKS = 100,
    FOLLOW_TICKS = 9,     // the most that the penalty grows in a move that gains ground
    OFF_GRAPH_TICKS = 60, // added to the estimate on leaving the graph
    ADRIFT_TICKS = 3,     // and with each move after that
    WAIT_COST = 2,        // far less than it takes, or everything else would be tried first
    DEATH_COST = 5000,
};

enum {
    WAIT_TICKS = 20,
    EARLY_NODES = 50,  // dying is tried only this early
    SETTLE_TICKS = 60, // after which an input that has not led off the ground is checked
    RETREAT_TICKS = 90,
    WORTH_KEEPING_TICKS = 180,
    LIFT_WAITS = 2,
    LONGEST_WAIT_TICKS = 3000,
    LOOK_TICKS = 10,
    RUN_TICKS_PER_TILE = 6,
    MOST_TIGHT = 2,
    MAX_BYTES = 120 << 20,
};

static SearchNode *node_at(const Search *search, int node)
{
    return &search->nodes.items[node];
}

static const Bot *bot_of(const Search *search, int node)
{
    return (const Bot *)(search->words.items + node_at(search, node)->bot_at);
}

static int rank_of(const SearchNode *node)
{
    return node->cost + GREED_HALVES * node->estimate / 2 + node->penalty;
}

// Even values are nodes to expand further, and odd ones are moves to play again.
static void enqueue(Search *search, int rank, int value)
{
    heap_push(&search->open, search->effort, (HeapItem){rank, value});
}

static BotInput input_of(BotMove move, const World *world)
{
    return (BotInput){.tick = world->tick,
                      .kind = move.kind,
                      .action = move.action,
                      .buttons = move.buttons,
                      .at = body_spot(&world->player.body)};
}

// ---- Playing and ranking a move

// Looks ahead, as if the player were safe and kept still.
static bool will_meet_target(const Search *search, const Bot *bot)
{
    Bot later = *bot;
    int journal_count = search->journal->count, ticks = plan_item_use(search->plan).delay_ticks;
    later.world.no_harm = true;
    for (int i = 0; i < ticks; i++)
        world_step(&later.world, 0);
    search->effort->steps += ticks;
    bool is_met = plan_is_met(search->plan, &later);
    search->journal->count = journal_count;
    return is_met;
}

static bool is_done(const Search *search, const SearchNode *node, const Bot *bot)
{
    const Plan *plan = search->plan;
    if (bot->world.won)
        return target_is_met(plan->goal, &plan->bot, bot);
    if (!outlook_is_supported(&bot->world) || bot->world.player.dead_ticks)
        return false;
    int enough = search->options.enough_ticks;
    if (enough && !node->is_waiting && node->estimate <= node_at(search, 0)->estimate - enough)
        return true;
    // Ground that the graph has no way to needs a new plan.
    return plan_is_met(plan, bot) || target_is_met(plan->goal, &plan->bot, bot) ||
           (!plan->has_way && distance_field_estimate(&plan->from, &bot->world, NULL) == TOO_FAR);
}

static void estimate(const Search *search, SearchNode *node, const Bot *bot)
{
    const SearchNode *parent = node_at(search, node->parent);
    const World *world = &bot->world;
    // When staying alive is all that is left to do, time passed is progress.
    if (node->is_waiting || plan_is_met(search->plan, bot)) {
        node->estimate = parent->estimate - (node->tick - parent->tick);
        return;
    }
    int lift_ticks = 0;
    node->estimate =
        plan_estimate(search->plan, world, outlook_is_supported(world) ? NULL : &lift_ticks);
    node->is_off_graph = node->estimate == TOO_FAR;
    node->estimate += lift_ticks;
    if (node->is_off_graph)
        node->estimate =
            parent->estimate + (parent->is_off_graph ? ADRIFT_TICKS : OFF_GRAPH_TICKS) +
            (int)(RUN_TICKS_PER_TILE *
                  (plan_tiles_away(search->plan, world) -
                   plan_tiles_away(search->plan, &bot_of(search, node->parent)->world)));
}

// Not while dead, nor in the middle of a move that cannot be steered.
static bool can_choose(const World *world)
{
    return outlook_buttons(world) & BUTTON_RIGHT;
}

// Plays a node's move into `bot`. False if the move is not allowed.
static bool play(Search *search, SearchNode *node, Bot *bot)
{
    const Bot *before = bot_of(search, node->parent);
    World *world = &bot->world;
    memcpy(bot, before, bot_size(before));
    bot_apply(bot, input_of(node->move, world));
    // Dying only undoes things, but a start may be fatal whatever one does.
    const World *start = &bot_of(search, 0)->world;
    unsigned events = 0, fatal = start->tick == start->placed_tick && node->parent < EARLY_NODES
                                     ? 0
                                     : EVENT_DEATH;
    for (int i = 0; !world->won && (i < node->move.ticks || !can_choose(world)); i++) {
        bot_tick(bot);
        events |= world->events;
        if (events & fatal)
            break;
    }
    search->effort->steps += 1 + world->tick - before->world.tick;
    node->tick = world->tick;
    node->has_footing = outlook_is_supported(world) || events & (EVENT_BOUNCE | EVENT_STOMP);
    const Spot *avoided = search->plan->options.avoided;
    return !bot->has_differed && !(events & fatal) &&
           !(avoided && terrain_tile(world, avoided->x, avoided->y) == TILE_AIR);
}

// The longer it is stuck, the wider it looks.
static int retry_ticks(const Search *search)
{
    int64_t stuck_steps = search->effort->steps - search->progress_steps;
    return RETRY_TICKS + (int)min_int64(stuck_steps / STEPS_PER_RETRY_TICK, MOST_RETRY_TICKS);
}

// Returns false if the move leads nowhere new.
static bool evaluate(Search *search, SearchNode *node, Bot *bot)
{
    const SearchNode *parent = node_at(search, node->parent);
    if (!play(search, node, bot))
        return false;
    bool waits = node->move.is_wait;
    node->cost = parent->cost + node->move.cost + (waits ? WAIT_COST : node->tick - parent->tick) +
                 (bot->world.deaths - bot_of(search, node->parent)->world.deaths) * DEATH_COST;
    node->is_waiting = parent->is_waiting;
    if (node->move.buttons & plan_item_use(search->plan).button && !node->is_waiting) {
        node->is_waiting = will_meet_target(search, bot);
        if (!node->is_waiting && !search->options.uses_items)
            return false;
    }
    estimate(search, node, bot);
    node->is_done = is_done(search, node, bot);
    if (node->is_done || bot->world.won)
        return node->is_done;

    StateHash hash = state_hash(bot, search->options.move_ticks);
    uint64_t phase = 2u * node->is_waiting + plan_is_met(search->plan, bot);
    // Waiting is new each time, or nobody would wait long.
    if (waits || node->is_waiting || plan_is_fighting(&bot->world))
        phase = hash_mix(phase, (uint64_t)(node->tick / WAIT_TICKS));
    node->state = hash_mix(phase, hash.state);
    node->is_changing = hash.is_changing;
    int *seen = hash_table_at(&search->seen, search->effort, node->state);
    if (*seen)
        return false;
    *seen = 1;
    node->penalty = retry_ticks(search) *
                    (*hash_table_at(&search->tries, search->effort, hash_mix(phase, hash.place)))++;
    // A try that is getting somewhere is followed through, however many failed there before it.
    if (parent->estimate - node->estimate > search->options.move_ticks / 3)
        node->penalty = min_int(node->penalty, parent->penalty + FOLLOW_TICKS);
    return true;
}

// ---- Windows

// Adds the inputs on the way from a node to a later one.
static void list_inputs(const Search *search, int from, int to, BotInputs *inputs)
{
    int first = inputs->count;
    for (int i = to; i != from; i = node_at(search, i)->parent) {
        const SearchNode *node = node_at(search, i);
        if (node->move.kind != BOT_NOTHING)
            LIST_ADD(search->effort, inputs,
                     input_of(node->move, &bot_of(search, node->parent)->world));
    }
    bot_inputs_reverse(inputs, first);
}

// Measures the windows of the inputs that are checked at a node, stopping each at `enough` ticks.
// Returns the first that is too tight, or NULL. They are left in `scratch`, among their neighbours.
static const BotInput *measure(Search *search, int end, int enough)
{
    int first_tick = node_at(search, node_at(search, end)->parent)->checked_tick;
    int last_tick = node_at(search, end)->checked_tick - 1, start = end;
    while (start && first_tick <= last_tick &&
           node_at(search, start)->tick > first_tick - WINDOW_MOST_SHIFT)
        start = node_at(search, start)->parent;
    search->scratch.count = 0;
    list_inputs(search, start, end, &search->scratch);
    RoutePart part = {.start = bot_of(search, start),
                      .inputs = search->scratch.items,
                      .count = search->scratch.count,
                      .end = bot_of(search, end),
                      .plan = search->plan};
    for (int i = 0; i < part.count; i++) {
        const BotInput *input = &part.inputs[i];
        if (input->tick >= first_tick && input->tick <= last_tick &&
            window_measure(&part, i, enough, search->effort) < search->options.window_ticks)
            return input;
    }
    return NULL;
}

// An input is checked at the next landing, or a while later if there is none.
static int checked_tick_of(const Search *search, const SearchNode *node)
{
    const SearchNode *parent = node_at(search, node->parent);
    if (node->is_waiting && !node->is_done)
        return parent->checked_tick;
    if (node->is_done || (node->has_footing && !parent->has_footing))
        return node->tick;
    return max_int(parent->checked_tick, node->has_footing ? node->tick - SETTLE_TICKS : 0);
}

static void reject(Search *search, int index, int landing, const BotInput *tight)
{
    if (node_at(search, index)->estimate < search->tight_estimate) {
        search->tight_estimate = node_at(search, index)->estimate;
        search->tight_at = tight->at;
    }
    node_at(search, landing)->tight_count = MOST_TIGHT;
    // Other inputs may come to the same states with more room.
    SearchNode *node = node_at(search, index);
    for (;; node = node_at(search, node->parent)) {
        *hash_table_at(&search->seen, search->effort, node->state) = 0;
        if (node_at(search, node->parent)->tick <= tight->tick)
            break;
    }
    node->tight_count += node->tight_count < MOST_TIGHT;
}

// Measuring costs far more than playing, so it is put off until a node would be the best.
static bool check_windows(Search *search, int index)
{
    Ints *path = &search->path;
    path->count = 0;
    for (int i = index; search->options.window_ticks > 1 && !node_at(search, i)->is_checked;
         i = node_at(search, i)->parent)
        LIST_ADD(search->effort, path, i);
    while (path->count > 0) {
        int next = path->items[--path->count];
        const BotInput *tight = measure(search, next, search->options.window_ticks);
        if (tight) {
            reject(search, index, next, tight);
            return false;
        }
        node_at(search, next)->is_checked = true;
    }
    return true;
}

// Whether the way to a node has a tight input, or one that has mostly proved so.
static bool follows_tight_input(const Search *search, int index)
{
    for (int passed_tick = -1; index; index = node_at(search, index)->parent) {
        const SearchNode *node = node_at(search, index);
        if (node->is_checked)
            passed_tick = max_int(passed_tick, node->checked_tick);
        if (node->tick <= passed_tick)
            break;
        if (node->tight_count == MOST_TIGHT)
            return true;
    }
    return false;
}

// ---- The search

static bool has_enemy_in_reach(const World *world)
{
    const Body *body = &world->player.body;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (actor->post >= 0 &&
            fabs(actor->body.x - body->x) + fabs(actor->body.y - body->y) <= BOMB_RADIUS_TILES)
            return true;
    return false;
}

static bool may_use_item(const Search *search, const SearchNode *node, const World *world)
{

    return !node->is_waiting && outlook_is_supported(world) &&
           (plan_tiles_away(search->plan, world) < 2 * plan_item_use(search->plan).reach_tiles ||
            plan_is_fighting(world) || (search->options.uses_items && has_enemy_in_reach(world)));
}

// The wait after which the lifts are best placed for going on; 0 if they are now. It plays the
// whole wait, so it is tried only a few times in each neighbourhood.
static int best_wait_for_lift(Search *search, const Bot *from)
{
    int lift_ticks = 0, least = plan_estimate(search->plan, &from->world, &lift_ticks), wait = 0;
    Spot at = body_spot(&from->world.player.body);
    uint64_t neighbourhood = hash_mix((uint64_t)(at.x / 3), (uint64_t)(at.y / 3));
    if (lift_ticks == 0 ||
        (*hash_table_at(&search->tries, search->effort, neighbourhood))++ >= LIFT_WAITS)
        return 0;
    least += lift_ticks;
    Bot bot = *from;
    int journal_count = search->journal->count;
    for (int ticks = 1; ticks <= LONGEST_WAIT_TICKS && !bot.world.player.dead_ticks; ticks++) {
        bot_tick(&bot);
        search->effort->steps++;
        if (ticks % LOOK_TICKS)
            continue;
        int left = plan_estimate(search->plan, &bot.world, &lift_ticks) + ticks / 300;
        if (left + lift_ticks < least) {
            least = left + lift_ticks;
            wait = ticks;
        }
    }
    search->journal->count = journal_count;
    return wait;
}

// Stops at a move that goes next: the others can wait, and mostly are never needed.
static void expand(Search *search, int index)
{
    SearchNode *node = node_at(search, index);
    const Bot *bot = bot_of(search, index);
    BotMove moves[BOT_MAX_MOVES + 2];
    int count = bot_moves(bot, search->options.move_ticks,
                          may_use_item(search, node, &bot->world) ? 0 : item_buttons(), moves);
    if (bot_is_idle(bot) && (node->is_changing || node->is_waiting))
        moves[count++] = (BotMove){.ticks = WAIT_TICKS, .is_wait = true};
    if (bot_is_idle(bot) && !node->is_waiting)
        moves[count++] = (BotMove){.is_wait = true};
    // An item may gain far more than the move that comes before it in the list.
    bool tries_all = plan_is_fighting(&bot->world) && outlook_buttons(&bot->world) & item_buttons();
    while (node->next_move < count && !search->has_next) {
        int journal_count = search->journal->count;
        SearchNode *child = &search->next;
        *child = (SearchNode){.parent = index, .move = moves[node->next_move++]};
        if (!child->move.ticks)
            child->move.ticks = (uint16_t)best_wait_for_lift(search, bot);
        if (child->move.ticks && evaluate(search, child, &search->next_bot)) {
            search->has_next =
                child->is_done ||
                (!tries_all && rank_of(child) + search->options.move_ticks <= rank_of(node));
            if (!search->has_next) {
                enqueue(search, rank_of(child), 2 * search->queued.count + 1);
                LIST_ADD(search->effort, &search->queued, *child);
            }
        }
        if (!search->has_next)
            search->journal->count = journal_count;
    }
    if (node->next_move < count)
        enqueue(search, rank_of(node), 2 * index);
}

static bool add_node(Search *search, SearchNode node, const Bot *bot)
{
    int words = (int)((bot_size(bot) + sizeof(uint64_t) - 1) / sizeof(uint64_t));
    // With room for a whole Bot, so that the last one can be read as one.
    uint64_t *grown =
        array_reserve(search->words.items, &search->words.capacity,
                      search->words.count + (int)(sizeof *bot / sizeof *grown), sizeof *grown);
    if (!effort_check(search->effort, grown))
        return false;
    search->words.items = grown;
    node.bot_at = search->words.count;
    memcpy(grown + node.bot_at, bot, bot_size(bot));
    search->words.count += words;
    LIST_ADD(search->effort, &search->nodes, node);
    return !search->effort->out_of_memory;
}

static void adopt(Search *search)
{
    int index = search->nodes.count;
    search->has_next = false;
    search->next.checked_tick = checked_tick_of(search, &search->next);
    if (!add_node(search, search->next, &search->next_bot))
        return;
    const SearchNode *node = node_at(search, index);
    if (node->is_done ||
        (node->has_footing && node->estimate < node_at(search, search->best)->estimate)) {
        if (!check_windows(search, index))
            return;
        search->succeeded = node->is_done;
        search->best = index;
        search->progress_steps = search->effort->steps;
    }
    if (!node->is_done)
        expand(search, index);
}

void search_begin(Search *search, Plan *plan, const Bot *bot, SearchOptions options)
{
    search->succeeded = search->has_next = false;
    search->best = search->nodes.count = search->words.count = search->queued.count =
        search->open.count = 0;
    search->tight_estimate = TOO_FAR;
    search->options = options;
    search->plan = plan;
    search->effort = plan->graph.effort;
    search->journal = bot->world.journal;
    search->journal_start = search->journal->count;
    search->progress_steps = search->effort->steps;
    hash_table_free(&search->seen);
    hash_table_free(&search->tries);
    SearchNode root = {.estimate = plan_estimate(plan, &bot->world, NULL),
                       .tick = bot->world.tick,
                       .checked_tick = bot->world.tick,
                       .has_footing = outlook_is_supported(&bot->world),
                       .is_checked = true,
                       .is_changing = true};
    root.is_off_graph = root.estimate == TOO_FAR;
    if (root.is_off_graph)
        root.estimate = OFF_GRAPH_TICKS +
                        (distance_field_at(&plan->to, plan->start) < TOO_FAR
                             ? distance_field_at(&plan->to, plan->start)
                             : (int)(RUN_TICKS_PER_TILE * plan_tiles_away(plan, &bot->world)));
    search->succeeded = bot->world.won;
    if (add_node(search, root, bot))
        enqueue(search, 0, 0);
}

bool search_work(Search *search)
{
    if (search->has_next) {
        adopt(search);
    } else if (search->open.count > 0 && !search->succeeded) {
        int value = heap_pop(&search->open).value;
        const SearchNode *queued = value % 2 ? &search->queued.items[value / 2] : NULL;
        if (search->tight_estimate < TOO_FAR &&
            follows_tight_input(search, queued ? queued->parent : value / 2)) {
            if (queued)
                *hash_table_at(&search->seen, search->effort, queued->state) = 0;
        } else if (queued) {
            search->next = *queued;
            search->has_next = play(search, &search->next, &search->next_bot);
        } else {
            expand(search, value / 2);
        }
    }
    size_t bytes = (size_t)search->words.count * sizeof(uint64_t) +
                   (size_t)(search->nodes.count + 2 * search->queued.count) * sizeof(SearchNode) +
                   (size_t)(search->journal->count - search->journal_start) * sizeof(JournalEntry);
    return search->succeeded || bytes > MAX_BYTES ||
           (search->open.count == 0 && !search->has_next) ||
           search->effort->steps - search->progress_steps > search->options.patience_steps;
}

const Bot *search_best_bot(const Search *search)
{
    return bot_of(search, search->best);
}

bool search_retreat(Search *search)
{
    int index = search->best, tick = node_at(search, index)->tick;
    for (; index; index = node_at(search, index)->parent) {
        const SearchNode *node = node_at(search, index);
        if (node->estimate > node_at(search, 0)->estimate - WORTH_KEEPING_TICKS || node->is_waiting)
            continue;
        if (node->tick <= tick - RETREAT_TICKS && node->checked_tick == node->tick &&
            outlook_is_supported(&bot_of(search, index)->world)) {
            search->best = index;
            return true;
        }
    }
    return false;
}

int search_finish(Search *search, BotInputs *inputs, bool measures)
{
    list_inputs(search, 0, search->best, inputs);
    BotInput *last = inputs->items + inputs->count;
    for (int i = search->best; measures && i; i = node_at(search, i)->parent) {
        measure(search, i, INT32_MAX);
        for (int j = search->scratch.count - 1; j >= 0; j--) {
            BotInput input = search->scratch.items[j];
            if (input.early_ticks + input.late_ticks == 0)
                continue;
            while (last[-1].tick > input.tick)
                last--;
            last[-1] = input;
        }
    }
    search->journal->count = search->journal_start;
    return node_at(search, search->best)->tick;
}

void search_free(Search *search)
{
    free(search->nodes.items);
    free(search->words.items);
    free(search->queued.items);
    free(search->scratch.items);
    free(search->path.items);
    heap_free(&search->open);
    hash_table_free(&search->seen);
    hash_table_free(&search->tries);
}
