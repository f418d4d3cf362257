#include "solve/search.h"

#include "core/body.h"
#include "core/terrain.h"

#include <math.h>
#include <string.h>

// What goes into a priority, in ticks.
enum {
    WEIGHT_HALVES = 9,          // the estimate's weight is 4.5
    RETRY_TICKS = 20,           // the penalty for each earlier visit to the same place
    STEPS_PER_RETRY_TICK = 100, // that grows while the search is stuck, so that it looks ever wider
    MOST_RETRY_TICKS = 120,
    FOLLOW_TICKS = 9, // the most that the penalty grows in a move that gains ground
    WAIT_COST = 2,    // far less than a wait takes, or everything else would be tried first
};

enum {
    WAIT_TICKS = 20,
    LONGEST_WAIT_TICKS = 3000,  // for lifts to line up
    MOST_SURVIVAL_TICKS = 1200, // more than a fuse, or a long row of trampolines
    LIFT_LOOK_TICKS = 10,
    LIFT_WAITS = 2, // in each neighbourhood
    MAX_BYTES = 120 << 20,
};

static int priority_of(const SearchNode *node)
{
    return node->cost + WEIGHT_HALVES * node->estimate / 2 + node->penalty;
}

// Even values are nodes to expand further, and odd ones are deferred children.
static void enqueue(Search *search, int priority, int value)
{
    heap_push(&search->open, search->effort, (HeapItem){priority, value});
}

static BotInput input_of(BotMove move, const World *world)
{
    return (BotInput){.tick = world->tick,
                      .kind = move.kind,
                      .action = move.action,
                      .chord = move.chord,
                      .buttons = move.buttons,
                      .at = body_spot(&world->player.body)};
}

void search_list_inputs(const Search *search, int from, int to, BotInputs *inputs)
{
    int first = inputs->count;
    for (int i = to; i != from; i = search_node(search, i)->parent) {
        const SearchNode *node = search_node(search, i);
        if (node->move.kind != BOT_NOTHING)
            EFFORT_PUSH(search->effort, *inputs,
                        input_of(node->move, &search_bot(search, node->parent)->world));
    }
    bot_inputs_reverse(inputs, first);
}

// ---- Playing and scoring a move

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

// Whether she is safe for as long as the next plan may need to make its first input.
static bool can_pause(const Search *search, const Bot *bot)
{
    Bot later = *bot;
    int journal_count = search->journal->count;
    bot_coast(&later, BOT_PRESS_GAP_TICKS, search->effort);
    search->journal->count = journal_count;
    const Player *player = &later.world.player;
    return outlook_is_supported(&later.world) && !player->dead_ticks && !player->grace_ticks;
}

static bool is_done(const Search *search, const SearchNode *node, const Bot *bot)
{
    const Plan *plan = search->plan;
    if (bot->world.won)
        return target_is_met(plan->goal, &plan->bot, bot);
    if (!outlook_is_supported(&bot->world))
        return false;
    int enough = search->options.ahead_ticks;
    bool is_ahead = enough && node->estimate <= search_node(search, 0)->estimate - enough;
    // Ground that the graph has no path to needs a new plan.
    bool ends = (is_ahead && !node->awaits_item) || plan_is_met(plan, bot) ||
                target_is_met(plan->goal, &plan->bot, bot) ||
                (!plan->has_path &&
                 distance_field_estimate(&plan->from_player, &bot->world, NULL) == TOO_FAR);
    return ends && (!enough || can_pause(search, bot));
}

static int estimate(const Search *search, const SearchNode *node, const Bot *bot)
{
    const SearchNode *parent = search_node(search, node->parent);
    int ticks = plan_estimate(search->plan, &bot->world, NULL);
    // When staying alive is all that is left to do, time passed is progress. Fleeing from a bomb
    // to somewhere with no way back is not, and nor is bouncing on a trampoline for ever.
    if ((node->awaits_item || plan_is_met(search->plan, bot)) &&
        (ticks < TOO_FAR || search->plan->target.kind != TARGET_OPEN))
        return max_int(parent->estimate - (node->tick - parent->tick), -MOST_SURVIVAL_TICKS);
    return ticks < TOO_FAR ? ticks : parent->estimate + node->tick - parent->tick;
}

// Not while dead, nor in the middle of a move that cannot be steered.
static bool can_choose(const World *world)
{
    return outlook_buttons(world) & BUTTON_RIGHT;
}

// Plays a node's move into `bot`. False if the move is not allowed.
static bool play(Search *search, SearchNode *node, Bot *bot)
{
    World *world = &bot->world;
    bot_copy(bot, search_bot(search, node->parent));
    bot_apply(bot, input_of(node->move, world));
    node->has_footing = false;
    for (int i = 0; !world->won && (i < node->move.ticks || !can_choose(world)); i++) {
        bot_tick(bot);
        search->effort->steps++;
        if (world->events & EVENT_DEATH)
            return false;
        node->has_footing |= world->events & (EVENT_BOUNCE | EVENT_STOMP);
    }
    search->effort->steps++;
    node->tick = world->tick;
    node->has_footing |= outlook_is_supported(world);
    const Fact *held = search->plan->costs.held;
    return !bot->has_differed && (!held || fact_value(world, held->at) == held->value);
}

// Returns false if the move leads nowhere new.
static bool evaluate(Search *search, SearchNode *node, Bot *bot)
{
    const SearchNode *parent = search_node(search, node->parent);
    const Plan *plan = search->plan;
    if (!play(search, node, bot) ||
        (plan->guards_coins &&
         coin_reach_is_stranded(&plan->coin_reach, plan->graph, &bot->world, plan->coins_left)))
        return false;
    bool waits = node->move.is_wait;
    node->cost = parent->cost + node->move.cost + (waits ? WAIT_COST : node->tick - parent->tick);
    node->awaits_item = parent->awaits_item && !plan_is_met(plan, bot);
    if (node->move.buttons & plan_item_use(search->plan).button && !node->awaits_item) {
        node->awaits_item = will_meet_target(search, bot);
        if (!node->awaits_item && !search->options.uses_items)
            return false;
    }
    node->estimate = estimate(search, node, bot);
    node->is_done = is_done(search, node, bot);
    if (node->is_done || bot->world.won)
        return node->is_done;

    StateHash hash = state_hash(bot, search->options.move_ticks);
    uint64_t phase = 2u * node->awaits_item + plan_is_met(search->plan, bot);
    // Each wait gives a new state, or long waits would be pruned.
    if (waits || node->awaits_item || fight_ticks_left(&bot->world))
        phase = hash_mix(phase, (uint64_t)(node->tick / WAIT_TICKS));

    node->is_changing = hash.is_changing;
    node->state = hash_mix(phase, hash.state);
    int *seen = hash_table_at(&search->seen, search->effort, node->state);
    // A slow move, as on a ladder, takes more than one try to get anywhere new.
    const Body *now = &bot->world.player.body,
               *before = &search_bot(search, node->parent)->world.player.body;
    bool is_slow_move = node->state == parent->state && node->move.kind == BOT_NOTHING &&
                        (now->x != before->x || now->y != before->y);
    if (*seen && !is_slow_move)
        return false;
    *seen = 1;
    int64_t stuck_steps = search->effort->steps - search->progress_steps;
    int retry_ticks =
        (int)min_int64(RETRY_TICKS + stuck_steps / STEPS_PER_RETRY_TICK, MOST_RETRY_TICKS);
    node->penalty = retry_ticks * (*hash_table_at(&search->visits, search->effort,
                                                  hash_mix(phase, hash.place)))++;
    // A branch that gains ground is followed, however many failed there before it.
    if (parent->estimate - node->estimate > search->options.move_ticks / 3)
        node->penalty = min_int(node->penalty, parent->penalty + FOLLOW_TICKS);
    return true;
}

// ---- The search

static bool has_enemy_in_reach(const World *world)
{
    int reach_tiles = 0;
    for (ItemKind item = 0; item < ITEM_COUNT; item++)
        reach_tiles = max_int(reach_tiles, item_table[item].reach_tiles);
    const Body *body = &world->player.body;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (actor->post >= 0 &&
            fabs(actor->body.x - body->x) + fabs(actor->body.y - body->y) <= reach_tiles)
            return true;
    return false;
}

static bool may_use_item(const Search *search, const SearchNode *node, const World *world)
{
    return !node->awaits_item && outlook_is_supported(world) &&
           (plan_tiles_away(search->plan, world) < 2 * plan_item_use(search->plan).reach_tiles ||
            fight_ticks_left(world) || (search->options.uses_items && has_enemy_in_reach(world)));
}

// The wait after which the lifts are best placed for going on; 0 if they are now. It plays the
// whole wait, so it is tried only a few times in each neighbourhood.
static int best_wait_for_lift(Search *search, const Bot *from)
{
    int lift_ticks = 0, least = plan_estimate(search->plan, &from->world, &lift_ticks), wait = 0;
    Spot at = body_spot(&from->world.player.body);
    uint64_t neighbourhood = hash_mix((uint64_t)(at.x / 3), (uint64_t)(at.y / 3));
    if (lift_ticks == 0 ||
        (*hash_table_at(&search->visits, search->effort, neighbourhood))++ >= LIFT_WAITS)
        return 0;
    least += lift_ticks;
    Bot bot = *from;
    int journal_count = search->journal->count;
    for (int ticks = 1; ticks <= LONGEST_WAIT_TICKS && !bot.world.player.dead_ticks; ticks++) {
        bot_tick(&bot);
        search->effort->steps++;
        if (ticks % LIFT_LOOK_TICKS)
            continue;
        int left = plan_estimate(search->plan, &bot.world, &lift_ticks) +
                   ticks / (LONGEST_WAIT_TICKS / 10);
        if (left + lift_ticks < least) {
            least = left + lift_ticks;
            wait = ticks;
        }
    }
    search->journal->count = journal_count;
    return wait;
}

// Stops at the first child that is worth following: the other moves are seldom needed.
static void expand(Search *search, int index)
{
    SearchNode *node = search_node(search, index);
    const Bot *bot = search_bot(search, index);
    BotMove moves[BOT_MAX_MOVES + 2];
    int count = bot_moves(bot, search->options.move_ticks,
                          may_use_item(search, node, &bot->world) ? 0 : item_buttons(), moves);
    if (bot_is_idle(bot) && (node->is_changing || node->awaits_item))
        moves[count++] = (BotMove){.ticks = WAIT_TICKS, .is_wait = true};
    // The length of a wait for a lift is costly to find, so it is left at 0 until its turn comes.
    if (bot_is_idle(bot) && !node->awaits_item)
        moves[count++] = (BotMove){.is_wait = true};
    // An item may gain far more than the move that comes before it in the list.
    bool tries_all = fight_ticks_left(&bot->world) && outlook_buttons(&bot->world) & item_buttons();
    // So soon after the start, an input has too little room to be early in.
    if (node->tick - search_node(search, 0)->tick + WINDOW_MOST_SHIFT + 1 <
        search->options.window_ticks)
        count = 1;
    while (node->next_move < count && !search->has_next) {
        int journal_count = search->journal->count;
        SearchNode *child = &search->next;
        *child = (SearchNode){.parent = index, .move = moves[node->next_move++]};
        if (!child->move.ticks)
            child->move.ticks = (uint16_t)best_wait_for_lift(search, bot);
        if (child->move.ticks && evaluate(search, child, &search->next_bot)) {
            search->has_next =
                child->is_done || (!tries_all && priority_of(child) + search->options.move_ticks <=
                                                     priority_of(node));
            if (!search->has_next) {
                enqueue(search, priority_of(child), 2 * search->deferred.count + 1);
                EFFORT_PUSH(search->effort, search->deferred, *child);
            }
        }
        if (!search->has_next)
            search->journal->count = journal_count;
    }
    if (node->next_move < count)
        enqueue(search, priority_of(node), 2 * index);
}

static bool add_node(Search *search, SearchNode node, const Bot *bot)
{
    int words = (int)((bot_size(bot) + sizeof(uint64_t) - 1) / sizeof(uint64_t));
    // With room for a whole Bot, so that the last one can be read as one.
    if (!ARRAY_RESERVE(search->bot_arena,
                       search->bot_arena.count + (int)(sizeof *bot / sizeof(uint64_t)))) {
        search->effort->out_of_memory = true;
        return false;
    }
    node.bot_at = search->bot_arena.count;
    memcpy(search->bot_arena.items + node.bot_at, bot, bot_size(bot));
    search->bot_arena.count += words;
    EFFORT_PUSH(search->effort, search->nodes, node);
    return !search->effort->out_of_memory;
}

static void accept_next(Search *search)
{
    int index = search->nodes.count;
    search->has_next = false;
    search->next.checked_tick = window_checked_tick(search, &search->next);
    if (!add_node(search, search->next, &search->next_bot))
        return;
    const SearchNode *node = search_node(search, index);
    if (node->is_done ||
        (node->has_footing && node->estimate < search_node(search, search->best)->estimate)) {
        if (!window_check(search, index))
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
    search->best = search->nodes.count = search->bot_arena.count = search->deferred.count =
        search->open.count = 0;
    search->tight_estimate = TOO_FAR;
    search->options = options;
    search->plan = plan;
    search->effort = plan->graph->effort;
    search->journal = bot->world.journal;
    search->journal_start = search->journal->count;
    search->progress_steps = search->effort->steps;
    hash_table_free(&search->seen);
    hash_table_free(&search->visits);
    SearchNode root = {.estimate = plan_estimate(plan, &bot->world, NULL),
                       .tick = bot->world.tick,
                       .checked_tick = bot->world.tick,
                       .has_footing = outlook_is_supported(&bot->world),
                       .is_checked = true,
                       .is_changing = true};
    if (root.estimate == TOO_FAR)
        root.estimate = (int)(NO_PATH_TICKS_PER_TILE * plan_tiles_away(plan, &bot->world));
    search->succeeded = bot->world.won;
    if (add_node(search, root, bot))
        enqueue(search, 0, 0);
}

bool search_work(Search *search)
{
    if (search->has_next) {
        accept_next(search);
    } else if (search->open.count > 0 && !search->succeeded) {
        int value = heap_pop(&search->open).value;
        const SearchNode *deferred = value % 2 ? &search->deferred.items[value / 2] : NULL;
        if (window_follows_tight(search, deferred ? deferred->parent : value / 2))
            return false;
        if (deferred) {
            search->next = *deferred;
            search->has_next = play(search, &search->next, &search->next_bot);
        } else {
            expand(search, value / 2);
        }
    }
    size_t bytes = (size_t)search->bot_arena.count * sizeof(uint64_t) +
                   (size_t)(search->nodes.count + 2 * search->deferred.count) * sizeof(SearchNode) +
                   (size_t)(search->journal->count - search->journal_start) * sizeof(JournalEntry);
    return search->succeeded || bytes > MAX_BYTES ||
           (search->open.count == 0 && !search->has_next) ||
           search->effort->steps - search->progress_steps > search->options.stall_steps;
}

int search_finish(Search *search, BotInputs *inputs)
{
    search_list_inputs(search, 0, search->best, inputs);
    if (search->options.measures_windows)
        window_measure_all(search, inputs);
    search->journal->count = search->journal_start;
    return search_node(search, search->best)->tick;
}

void search_free(Search *search)
{
    ARRAY_FREE(search->nodes);
    ARRAY_FREE(search->bot_arena);
    ARRAY_FREE(search->deferred);
    ARRAY_FREE(search->scratch);
    ARRAY_FREE(search->path);
    ARRAY_FREE(search->open);
    hash_table_free(&search->seen);
    hash_table_free(&search->visits);
}
