#include "solve/search.h"

#include "core/body.h"
#include "solve/likeness.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BYTES = 160 << 20,
    EXPAND = MAX_MOVES - 1, // queued in place of a move: try all that are left
};

enum {
    GREED_HALVES = 7,      // the estimate counts this many halves to the time spent's two
    TOLL_TICKS = 30,       // for each earlier try at the same thing
    OFF_CHART_TICKS = 100, // added to the estimate on leaving the chart
    ADRIFT_TICKS = 3,      // and with each move after that
    LESSON_TICKS = 200,    // added to a link that the chart did not foresee
    WAIT_COST = 5,         // however long it takes
    DEATH_COST = 5000,
    EARLY_NODES = 50,
    FOLLOW_TICKS = 7,
    TURNS_PER_ROUND = 8, // a stage stalls after this share of the round's patience
};

// A moment that has been taken from the queue. Those still in it are only a node and a move, and
// are played again when their turn comes: most never get one.
typedef struct Node {
    int parent, pilot_at;
    int cost, ticks_left;
    Place anchor; // where the player last stood
    int anchor_tick;
    int toll;
    uint8_t move;
    bool off_chart;
    bool carried_on; // MOVE_CARRY_ON has been tried from here
} Node;

typedef struct Stage {
    uint64_t situation;
    Heap queue;
    int entry; // the latest node to come into it
    int depth, stalls;
    int least_ticks_left;
    int64_t headway_at;
} Stage;

static void load(const Search *search, int node, Pilot *pilot)
{
    const uint64_t *packed = &search->pilots.items[search->nodes.items[node].pilot_at];
    const size_t head = offsetof(Pilot, world) + offsetof(World, actors);
    memcpy(pilot, packed, head);
    memcpy(pilot->world.actors, (const char *)packed + head, pilot_size(pilot) - head);
}

// Returns the new node, or -1 when memory runs out.
static int keep(Search *search, Node node, const Pilot *pilot)
{
    int words = (int)((pilot_size(pilot) + sizeof(uint64_t) - 1) / sizeof(uint64_t));
    uint64_t *items = array_reserve(search->pilots.items, &search->pilots.capacity,
                                    search->pilots.count + words, sizeof *items);
    if (!effort_check(search->effort, items))
        return -1;
    search->pilots.items = items;
    node.pilot_at = search->pilots.count;
    memcpy(items + node.pilot_at, pilot, pilot_size(pilot));
    search->pilots.count += words;
    LIST_ADD(search->effort, &search->nodes, node);
    return search->effort->out_of_memory ? -1 : search->nodes.count - 1;
}

static void enqueue(Search *search, int stage, int rank, int node, int move)
{
    search->queued++;
    heap_push(&search->stages.items[stage].queue, search->effort,
              (HeapItem){rank, node * MAX_MOVES + move});
}

static int rank_of(const Node *node)
{
    return node->cost + GREED_HALVES * node->ticks_left / 2;
}

static bool is_done(const Search *search, const Pilot *pilot)
{
    const World *world = &pilot->world;
    Errand errand = search->plan->errand;
    if (errand.kind == ERRAND_WIN)
        return world->won;
    if (world->player.dead_ticks)
        return false;
    if (errand.kind == ERRAND_CHECKPOINT)
        return world->checkpoint.x == errand.spot.x && world->checkpoint.y == errand.spot.y;
    return (world->won || body_grounded(&world->player.body)) && plan_has_coin(search->plan, world);
}

static int ticks_to_beacon(const Plan *plan, const Pilot *pilot)
{
    Spot at = pilot_spot(pilot);
    return BEAT_TICKS * (abs(at.x - plan->beacon.x) + abs(at.y - plan->beacon.y));
}

// Plays a move from a node. False if that is the end of the player.
static bool advance(Search *search, int parent, Move move, Node *node, Pilot *pilot)
{
    const Plan *plan = search->plan;
    Node from = search->nodes.items[parent];
    load(search, parent, pilot);
    int start_tick = pilot->world.tick, beacon_before = ticks_to_beacon(plan, pilot);
    int fuss = pilot_fuss(pilot, search->round.style, move);
    pilot_move(pilot, search->round.style, move, NULL);
    int ticks = pilot->world.tick - start_tick;
    search->effort->steps += ticks + 1;
    // Dying only undoes things, so it is tried only where a start may be fatal whatever one does.
    bool dies = pilot->events & EVENT_DEATH;
    if ((dies && parent >= EARLY_NODES) || (pilot->world.won && !is_done(search, pilot)))
        return false;
    fuss += dies ? DEATH_COST : 0;

    *node = (Node){.parent = parent,
                   .cost = from.cost + fuss + (move == MOVE_WAIT ? WAIT_COST : ticks),
                   .ticks_left = plan_estimate(plan, &pilot->world, from.ticks_left, ticks),
                   .anchor = from.anchor,
                   .anchor_tick = from.anchor_tick,
                   .move = (uint8_t)move};
    node->off_chart = node->ticks_left == TOO_FAR;
    if (node->off_chart)
        node->ticks_left = from.ticks_left + ticks_to_beacon(plan, pilot) - beacon_before +
                           (from.off_chart ? ADRIFT_TICKS : OFF_CHART_TICKS);
    return true;
}

// Queues the move unless it leads nowhere new. Returns the estimate after it, or TOO_FAR.
static int try_move(Search *search, int parent, Move move)
{
    const Survey *survey = search->plan->chart->survey;
    int journal_count = search->journal->count;
    Node node;
    Pilot pilot;
    bool lives = advance(search, parent, move, &node, &pilot);
    bool done = lives && is_done(search, &pilot);
    uint64_t situation =
        lives ? plan_situation(search->plan, &pilot) + plan_has_coin(search->plan, &pilot.world)
              : 0;
    search->journal->count = journal_count;
    if (!lives)
        return TOO_FAR;
    if (done) {
        enqueue(search, search->stage, INT32_MIN, parent, move);
        return -TOO_FAR;
    }
    // Waiting is new each time, or nobody would wait long.
    if (move == MOVE_WAIT)
        situation += (uint64_t)(1 + pilot.world.tick / 20);
    uint64_t moment = hash_mix(situation, likeness_of_moment(survey, &pilot, search->round.style));
    if (tally_add(&search->moments, search->effort, moment))
        return TOO_FAR;
    uint64_t attempt = hash_mix(situation, likeness_of_attempt(survey, &pilot));
    int toll = TOLL_TICKS * tally_add(&search->attempts, search->effort, attempt);
    const Node *from = &search->nodes.items[parent];
    // A try that is getting somewhere is followed through, however many failed there before it.
    if (node.ticks_left + search->round.style.ticks / 3 < from->ticks_left)
        toll = min_int(toll, from->toll + FOLLOW_TICKS);
    enqueue(search, search->stage, rank_of(&node) + toll, parent, move);
    return node.ticks_left;
}

static void expand(Search *search, int node, const Pilot *pilot)
{
    const World *world = &pilot->world;
    const Plan *plan = search->plan;
    unsigned choices = pilot_choices(pilot, search->round.style);
    bool has_company = likeness_has_company(world);
    unsigned unrest = survey_unrest(plan->chart->survey, pilot_spot(pilot));
    if (pilot_is_idle(pilot, search->round.style) &&
        (has_company || plan->aim == AIM_SURVIVE || unrest))
        choices |= 1u << MOVE_WAIT;
    if (world->progress.bombs > 0 && plan->aim != AIM_SURVIVE &&
        (search->round.bombs_freely || plan_wants_bomb(plan, world)))
        choices |= 1u << MOVE_BOMB;
    if (search->nodes.items[node].carried_on)
        choices &= ~(1u << MOVE_CARRY_ON);
    for (int move = 0; move < MOVE_COUNT; move++)
        if (choices & 1u << move)
            try_move(search, node, (Move)move);
}

// While carrying on goes at full speed, the other moves can wait, and mostly are never needed.
static void press_on(Search *search, int node, int rank, const Pilot *pilot)
{
    int full_speed = search->nodes.items[node].ticks_left - 2 * search->round.style.ticks / 3;
    search->nodes.items[node].carried_on = true;
    if (try_move(search, node, MOVE_CARRY_ON) <= full_speed)
        enqueue(search, search->stage, rank, node, EXPAND);
    else
        expand(search, node, pilot);
}

// Picks the stage to work on, and starts its plan if that is not the current one.
static void choose_stage(Search *search, bool replan)
{
    int best = -1, best_merit = INT32_MIN;
    for (int i = 0; i < search->stages.count; i++) {
        const Stage *stage = &search->stages.items[i];
        if (stage->queue.count > 0 && stage->depth - 2 * stage->stalls >= best_merit) {
            best = i;
            best_merit = stage->depth - 2 * stage->stalls;
        }
    }
    search->effort->steps += search->stages.count / GLANCES_PER_STEP;
    if (best < 0 || (best == search->stage && !replan))
        return;
    Stage *stage = &search->stages.items[best];
    Pilot pilot;
    load(search, stage->entry, &pilot);
    plan_begin(search->plan, &pilot, search->nodes.items[stage->entry].anchor);
    search->stage = best;
    stage->headway_at = -1;
}

static void enter_stage(Search *search, uint64_t situation, int node)
{
    int at = search->stages.count - 1;
    while (at >= 0 && search->stages.items[at].situation != situation)
        at--;
    if (at < 0) {
        at = search->stages.count;
        int depth = at ? search->stages.items[search->stage].depth + 1 : 0;
        LIST_ADD(search->effort, &search->stages,
                 (Stage){.situation = situation, .depth = depth, .least_ticks_left = TOO_FAR});
        if (search->effort->out_of_memory)
            return;
    }
    Stage *stage = &search->stages.items[at];
    // Its estimate was by another plan. The first way in goes first, and later ones take turns.
    search->nodes.items[node].ticks_left = TOO_FAR;
    enqueue(search, at, stage->queue.count ? (int32_t)(stage->queue.items[0] >> 32) : 0, node,
            EXPAND);
    stage->entry = node;
    choose_stage(search, search->stages.count == 1);
}

// Notes where the player stands. If that is new to the chart, it is added and starts a new stage.
static void drop_anchor(Search *search, Node *node, Pilot *pilot)
{
    Chart *chart = search->plan->chart;
    Fix fix = chart_fix(chart, &pilot->world.player.body);
    Place place = chart_find(chart, fix.left, fix.row, fix.pose);
    place = place ? place : chart_find(chart, fix.right, fix.row, fix.pose);
    if (!place && node->off_chart) {
        int ticks = LESSON_TICKS + pilot->world.tick - node->anchor_tick;
        place = chart_add(chart, pilot_spot(pilot).x, fix.row, fix.pose, node->anchor, ticks);
        pilot->changes += (uint64_t)place;
    }
    if (place) {
        node->anchor = place;
        node->anchor_tick = pilot->world.tick;
    }
}

static void note_headway(Search *search, int node)
{
    Stage *stage = &search->stages.items[search->stage];
    Headway headway = {stage->depth, search->nodes.items[node].ticks_left};
    if (headway.ticks_left < stage->least_ticks_left) {
        stage->least_ticks_left = headway.ticks_left;
        stage->headway_at = search->effort->steps;
    }
    if (headway_beats(headway, search->headway)) {
        search->headway = headway;
        search->headway_at = search->effort->steps;
        search->best_node = node;
    }
}

static void take_move(Search *search, int rank, int parent, Move move)
{
    Node node;
    Pilot pilot;
    advance(search, parent, move, &node, &pilot);
    bool grounded = body_grounded(&pilot.world.player.body);
    if (grounded)
        drop_anchor(search, &node, &pilot);
    node.toll = rank == INT32_MIN ? 0 : rank - rank_of(&node);
    int kept = keep(search, node, &pilot);
    uint64_t situation = plan_situation(search->plan, &pilot);
    if (kept < 0)
        return;
    if (is_done(search, &pilot)) {
        search->succeeded = true;
        search->best_node = kept;
    } else if (situation != search->stages.items[search->stage].situation) {
        enter_stage(search, situation, kept);
    } else {
        if ((grounded || pilot.events & EVENT_BOUNCE) && search->plan->aim != AIM_SURVIVE)
            note_headway(search, kept);
        press_on(search, kept, rank, &pilot);
    }
}

static void resume(Search *search, int index)
{
    Node *node = &search->nodes.items[index];
    Pilot pilot;
    load(search, index, &pilot);
    if (node->ticks_left == TOO_FAR) {
        const Plan *plan = search->plan;
        int ticks = plan_estimate(plan, &pilot.world, 0, 0);
        node->off_chart = ticks == TOO_FAR;
        node->ticks_left =
            node->off_chart ? OFF_CHART_TICKS + ticks_to_beacon(plan, &pilot) : ticks;
    }
    expand(search, index, &pilot);
}

void search_begin(Search *search, Plan *plan, const Pilot *root, Round round)
{
    *search = (Search){.plan = plan,
                       .effort = plan->chart->survey->effort,
                       .round = round,
                       .headway = {.ticks_left = TOO_FAR},
                       .journal = root->world.journal,
                       .journal_start = root->world.journal->count,
                       .headway_at = -1};
    Fix fix = chart_fix(plan->chart, &root->world.player.body);
    Node node = {.parent = -1, .anchor_tick = root->world.tick};
    for (int x = fix.left; x <= fix.right; x++)
        node.anchor = chart_add(plan->chart, x, fix.row, fix.pose, NOWHERE, 0);
    search->succeeded = is_done(search, root);
    if (keep(search, node, root) == 0)
        enter_stage(search, plan_situation(plan, root), 0);
}

static bool is_spent(const Search *search)
{
    size_t bytes = (size_t)search->nodes.count * sizeof(Node) +
                   ((size_t)search->pilots.count + (size_t)search->queued) * sizeof(uint64_t) +
                   (size_t)(search->journal->count - search->journal_start) * sizeof(JournalEntry) +
                   search->moments.bytes + search->attempts.bytes;
    return bytes > MAX_BYTES || search->queued == 0 ||
           search->effort->steps - search->headway_at > search->round.patience_steps;
}

bool search_work(Search *search)
{
    if (search->succeeded)
        return true;
    int64_t before = search->effort->steps;
    bool is_planned = plan_work(search->plan);
    // Planning is not stalling, unless the same plans are being made over and over.
    if (search->stages.items[search->stage].least_ticks_left == TOO_FAR)
        search->headway_at += search->effort->steps - before;
    if (!is_planned)
        return false;
    Stage *stage = &search->stages.items[search->stage];
    if (search->headway_at < 0 || search->nodes.count == 1)
        search->headway_at = search->effort->steps;
    if (stage->headway_at < 0)
        stage->headway_at = search->effort->steps;
    if (search->effort->steps - stage->headway_at >
        search->round.patience_steps / TURNS_PER_ROUND) {
        stage->stalls++;
        stage->headway_at = -1;
        choose_stage(search, false);
    } else if (stage->queue.count == 0) {
        choose_stage(search, false);
    } else {
        HeapItem next = heap_pop(&stage->queue);
        search->queued--;
        if (next.value % MAX_MOVES == EXPAND)
            resume(search, next.value / MAX_MOVES);
        else
            take_move(search, next.key, next.value / MAX_MOVES, (Move)(next.value % MAX_MOVES));
    }
    return search->succeeded || is_spent(search);
}

void search_free(Search *search)
{
    if (search->journal)
        search->journal->count = search->journal_start;
    for (int i = 0; i < search->stages.count; i++)
        heap_free(&search->stages.items[i].queue);
    free(search->stages.items);
    free(search->nodes.items);
    free(search->pilots.items);
    tally_free(&search->moments);
    tally_free(&search->attempts);
    *search = (Search){0};
}

void search_moves(const Search *search, Moves *moves)
{
    const Node *nodes = search->nodes.items;
    moves->count = 0;
    for (int at = search->best_node; at > 0; at = nodes[at].parent)
        LIST_ADD(search->effort, moves, nodes[at].move);
    for (int low = 0, high = moves->count - 1; low < high; low++, high--) {
        uint8_t move = moves->items[low];
        moves->items[low] = moves->items[high];
        moves->items[high] = move;
    }
}

void search_regret(const Search *search)
{
    Pilot pilot;
    load(search, search->best_node, &pilot);
    plan_regret(search->plan, &pilot.world);
}
