#include "solve/search.h"

#include "core/body.h"
#include "solve/likeness.h"

#include <math.h>

enum {
    MAX_BYTES = 160 << 20,
    EXPAND = MOVE_COUNT, // queued in place of a move: try all that are left
    CHOICE_COUNT,
    TURNS_PER_ROUND = 8, // a stage stalls after this share of the round's patience
    SIDELINED_STALLS = 3,
    EARLY_NODES = 50,
};

// What goes into a rank, in ticks.
enum {
    GREED_HALVES = 7,      // the estimate counts this many halves to the time spent's two
    TOLL_TICKS = 60,       // for each earlier try at the same thing
    FOLLOW_TICKS = 7,      // the most that the toll grows in a move that gains ground
    OFF_CHART_TICKS = 100, // added to the estimate on leaving the chart
    ADRIFT_TICKS = 3,      // and with each move after that
    LESSON_TICKS = 200,    // added to a link that the chart did not foresee
    SETBACK_TICKS = 300,
    WHIM_TICKS = 40,
    WAIT_COST = 2,
    DEATH_COST = 5000,
};

static Node *node_at(const Search *search, int node)
{
    return &search->tree.nodes.items[node];
}

static int rank_of(const Node *node)
{
    return node->cost + GREED_HALVES * node->ticks_left / 2 + node->toll;
}

static void enqueue(Search *search, int rank, int node, int choice)
{
    stages_push(&search->stages, search->effort, (HeapItem){rank, node * CHOICE_COUNT + choice});
}

// Plays a move from a node. False if nothing can come of it.
static bool play(Search *search, int parent, Move move, Child *child)
{
    const Plan *plan = search->plan;
    const Node *from = node_at(search, parent);
    Pilot *pilot = &child->pilot;
    tree_load(&search->tree, parent, pilot);
    int start_tick = pilot->world.tick, beeline_before = plan_beeline_ticks(plan, pilot);
    int cost = from->cost + pilot_fuss(pilot, search->round.style, move);
    pilot_move(pilot, search->round.style, move, NULL);
    int ticks = pilot->world.tick - start_tick;
    search->effort->steps += ticks + 1;
    // Dying only undoes things, so it is tried only where a start may be fatal whatever one does.
    bool dies = pilot->events & EVENT_DEATH;
    if ((dies && parent >= EARLY_NODES) || (pilot->world.won && !plan_is_done(plan, &pilot->world)))
        return false;

    Node *node = &child->node;
    *node = (Node){.parent = parent,
                   .cost = cost + (dies                ? DEATH_COST
                                   : move == MOVE_WAIT ? WAIT_COST
                                                       : ticks),
                   .ticks_left = plan_estimate(plan, &pilot->world, from->ticks_left, ticks),
                   .anchor = from->anchor,
                   .anchor_tick = from->anchor_tick,
                   .move = (uint8_t)move};
    node->off_chart = node->ticks_left == TOO_FAR;
    if (node->off_chart)
        node->ticks_left = from->ticks_left + plan_beeline_ticks(plan, pilot) - beeline_before +
                           (from->off_chart ? ADRIFT_TICKS : OFF_CHART_TICKS);
    return true;
}

static int ticks_gained(const Search *search, const Node *node)
{
    return node_at(search, node->parent)->ticks_left - node->ticks_left;
}

// Counts the child as seen and sets its toll. False if the like of it has been seen before.
static bool is_new(Search *search, Child *child)
{
    const Survey *survey = search->plan->chart->survey;
    const Pilot *pilot = &child->pilot;
    Style style = search->round.style;
    Situation situation = plan_situation(search->plan, pilot);
    uint64_t setting = situation.lasting + 2 * (uint64_t)situation.bombs +
                       plan_has_coin(search->plan, &pilot->world);
    // Waiting is new each time, or nobody would wait long.
    if (child->node.move == MOVE_WAIT)
        setting = hash_mix(setting, (uint64_t)(pilot->world.tick / WAIT_TICKS));
    uint64_t moment = hash_mix(setting, likeness_of_moment(survey, pilot, style));
    if (tally_add(&search->moments, search->effort, moment))
        return false;
    uint64_t attempt = hash_mix(setting, likeness_of_attempt(survey, pilot));
    int toll = TOLL_TICKS * tally_add(&search->attempts, search->effort, attempt);
    // A try that is getting somewhere is followed through, however many failed there before it.
    if (ticks_gained(search, &child->node) > style.ticks / 3)
        toll = min_int(toll, node_at(search, child->node.parent)->toll + FOLLOW_TICKS);
    if (child->node.move == MOVE_BOMB && search->round.whim)
        toll -= (int)(hash_mix(moment, (uint64_t)search->round.whim) % WHIM_TICKS);
    child->node.toll = toll;
    return true;
}

// Queues the move if it leads anywhere new. One that ends the errand, or ranks well ahead of its
// parent, goes next.
static void try_move(Search *search, int parent, Move move)
{
    int journal_count = search->journal->count;
    Child *child = &search->next;
    if (play(search, parent, move, child)) {
        search->has_next = plan_is_done(search->plan, &child->pilot.world);
        if (!search->has_next && is_new(search, child)) {
            int rank = rank_of(&child->node);
            search->has_next = rank + search->round.style.ticks <= rank_of(node_at(search, parent));
            if (!search->has_next)
                enqueue(search, rank, parent, move);
        }
    }
    if (!search->has_next)
        search->journal->count = journal_count;
}

static bool has_enemy_in_blast(const World *world)
{
    const Body *body = &world->player.body;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (actor->post >= 0 && body_grounded(body) &&
            fabs(actor->body.x - body->x) + fabs(actor->body.y - body->y) <= BOMB_RADIUS_TILES)
            return true;
    return false;
}

static unsigned choices_of(const Search *search, const Pilot *pilot)
{
    const World *world = &pilot->world;
    const Plan *plan = search->plan;
    unsigned choices = pilot_choices(pilot, search->round.style);
    if (pilot_is_idle(pilot, search->round.style) &&
        (plan->aim == AIM_SURVIVE || likeness_has_company(world) ||
         survey_unrest(plan->chart->survey, pilot_spot(pilot))))
        choices |= 1u << MOVE_WAIT;
    bool is_stuck = stages_current(&search->stages)->stalls > 0;
    if (world->progress.bombs > 0 && plan->aim != AIM_SURVIVE &&
        (search->round.bombs_freely || plan_wants_bomb(plan, world) ||
         (is_stuck && has_enemy_in_blast(world))))
        choices |= 1u << MOVE_BOMB;
    return choices;
}

// Stops at a move that goes next: the others can wait, and mostly are never needed.
static void expand(Search *search, int index, const Pilot *pilot)
{
    Node *node = node_at(search, index);
    unsigned choices = choices_of(search, pilot);
    for (; node->next_move < MOVE_COUNT && !search->has_next; node->next_move++)
        if (choices & 1u << node->next_move)
            try_move(search, index, (Move)node->next_move);
    if (search->has_next)
        enqueue(search, rank_of(node), index, EXPAND);
}

static void plan_stage(Search *search)
{
    int entry = stages_current(&search->stages)->entry;
    Pilot pilot;
    tree_load(&search->tree, entry, &pilot);
    plan_begin(search->plan, &pilot, node_at(search, entry)->anchor);
    search->stage_idle_steps = 0;
}

static void choose_stage(Search *search)
{
    if (stages_choose(&search->stages, search->effort))
        plan_stage(search);
}

// What the plan of a stage that is entered from here should come to at most.
static int promise_of(const Search *search, const Node *node)
{
    const Plan *plan = search->plan;
    if (plan->aim == AIM_SURVIVE)
        return stages_current(&search->stages)->promised_ticks;
    if (node->move == MOVE_BOMB && plan->aim == AIM_ERRAND)
        return node->ticks_left + SETBACK_TICKS;
    return plan->errand_ticks < TOO_FAR ? TOO_FAR - 1 : TOO_FAR;
}

static void enter_stage(Search *search, int index, const Pilot *pilot)
{
    Node *node = node_at(search, index);
    int promise = index ? promise_of(search, node) : TOO_FAR;
    node->ticks_left = TOO_FAR; // until that stage's plan is made
    node->toll = 0;
    Stage *stage =
        stages_enter(&search->stages, search->effort, plan_situation(search->plan, pilot), index,
                     index * CHOICE_COUNT + EXPAND);
    if (stage)
        stage->promised_ticks = promise;
}

// Notes where the player stands. If that is new to the chart, it is added and starts a new stage.
static void drop_anchor(Chart *chart, Child *child)
{
    Node *node = &child->node;
    const World *world = &child->pilot.world;
    Fix fix = chart_fix(chart, &world->player.body);
    Place place = chart_find(chart, fix.left, fix.row, fix.pose);
    place = place ? place : chart_find(chart, fix.right, fix.row, fix.pose);
    if (!place && node->off_chart) {
        int ticks = LESSON_TICKS + world->tick - node->anchor_tick;
        place =
            chart_add(chart, pilot_spot(&child->pilot).x, fix.row, fix.pose, node->anchor, ticks);
        child->pilot.changes += (uint64_t)place;
    }
    if (place) {
        node->anchor = place;
        node->anchor_tick = world->tick;
    }
}

static void note_headway(Search *search, int node)
{
    Stage *stage = stages_current(&search->stages);
    Headway headway = {.depth = stage->depth,
                       .fetching = search->plan->aim == AIM_KEY || search->plan->aim == AIM_BOMB,
                       .ticks_left = node_at(search, node)->ticks_left};
    if (headway.ticks_left < stage->least_ticks_left) {
        stage->least_ticks_left = headway.ticks_left;
        search->stage_idle_steps = 0;
        if (stage->depth >= search->headway.depth)
            search->idle_steps = 0;
    }
    if (headway_beats(headway, search->headway)) {
        search->headway = headway;
        search->best_node = node;
        search->missed_landing = NOWHERE;
    }
}

static void adopt(Search *search, Child *child)
{
    const Pilot *pilot = &child->pilot;
    bool grounded = body_grounded(&pilot->world.player.body);
    if (grounded)
        drop_anchor(search->plan->chart, child);
    int node = tree_add(&search->tree, search->effort, child->node, pilot);
    Situation situation = plan_situation(search->plan, pilot);
    if (node < 0)
        return;
    if (plan_is_done(search->plan, &pilot->world)) {
        search->succeeded = true;
        search->best_node = node;
    } else if (!situation_equals(situation, stages_current(&search->stages)->situation)) {
        // Any other way to sit out the fuse would most likely come to the same.
        if (search->plan->aim == AIM_SURVIVE)
            stages_current(&search->stages)->stalls += SIDELINED_STALLS;
        enter_stage(search, node, pilot);
        choose_stage(search);
    } else {
        if ((grounded || pilot->events & EVENT_BOUNCE) && search->plan->aim != AIM_SURVIVE)
            note_headway(search, node);
        expand(search, node, pilot);
    }
}

static void resume(Search *search, int index)
{
    Node *node = node_at(search, index);
    Pilot pilot;
    tree_load(&search->tree, index, &pilot);
    if (node->ticks_left == TOO_FAR) {
        int ticks = plan_estimate(search->plan, &pilot.world, 0, 0);
        node->off_chart = ticks == TOO_FAR;
        node->ticks_left =
            node->off_chart ? OFF_CHART_TICKS + plan_beeline_ticks(search->plan, &pilot) : ticks;
    }
    expand(search, index, &pilot);
}

static void take_turn(Search *search)
{
    Stage *stage = stages_current(&search->stages);
    if (search->has_next) {
        search->has_next = false;
        adopt(search, &search->next);
    } else if (search->stage_idle_steps > search->round.patience_steps / TURNS_PER_ROUND ||
               stage->queue.count == 0) {
        if (stage->depth == search->headway.depth &&
            stage->least_ticks_left == search->headway.ticks_left)
            search->missed_landing = field_next_landing(&search->plan->field,
                                                        node_at(search, search->best_node)->anchor);
        stage->stalls += stage->queue.count > 0;
        search->stage_idle_steps = 0;
        choose_stage(search);
    } else {
        HeapItem item = stages_pop(&search->stages);
        int node = item.value / CHOICE_COUNT, choice = item.value % CHOICE_COUNT;
        if (choice == EXPAND) {
            resume(search, node);
        } else if (play(search, node, (Move)choice, &search->next)) {
            search->next.node.toll = max_int(0, item.key - rank_of(&search->next.node));
            search->has_next = true;
        }
    }
}

static bool is_spent(const Search *search)
{
    size_t bytes = tree_bytes(&search->tree) + search->moments.bytes + search->attempts.bytes +
                   (size_t)search->stages.queued * sizeof(HeapItem) +
                   (size_t)(search->journal->count - search->journal_start) * sizeof(JournalEntry);
    return bytes > MAX_BYTES || (search->stages.queued == 0 && !search->has_next) ||
           search->idle_steps > search->round.patience_steps;
}

void search_begin(Search *search, Plan *plan, const Pilot *root, Round round)
{
    *search = (Search){.round = round,
                       .succeeded = plan_is_done(plan, &root->world),
                       .headway = {.fetching = true, .ticks_left = TOO_FAR},
                       .plan = plan,
                       .effort = plan->chart->survey->effort,
                       .journal = root->world.journal,
                       .journal_start = root->world.journal->count};
    Fix fix = chart_fix(plan->chart, &root->world.player.body);
    Node node = {.anchor_tick = root->world.tick};
    for (int x = fix.left; x <= fix.right; x++)
        node.anchor = chart_add(plan->chart, x, fix.row, fix.pose, NOWHERE, 0);
    if (tree_add(&search->tree, search->effort, node, root) == 0)
        enter_stage(search, 0, root);
    if (!search->effort->out_of_memory)
        plan_stage(search);
}

bool search_work(Search *search)
{
    if (search->succeeded)
        return true;
    int64_t before = search->effort->steps;
    if (!plan_work(search->plan)) {
        // Planning is not stalling, unless the same plan is being made over again.
        if (stages_current(&search->stages)->least_ticks_left != INT32_MAX)
            search->idle_steps += (int)(search->effort->steps - before);
        return false;
    }
    Stage *stage = stages_current(&search->stages);
    // What makes the errand longer or hopeless, such as blasting away a floor, was a mistake.
    if (search->plan->errand_ticks > stage->promised_ticks && stage->stalls == 0) {
        stage->stalls = SIDELINED_STALLS;
        choose_stage(search);
        return false;
    }
    take_turn(search);
    search->idle_steps += (int)(search->effort->steps - before);
    search->stage_idle_steps += (int)(search->effort->steps - before);
    return search->succeeded || is_spent(search);
}

void search_free(Search *search)
{
    if (search->journal)
        search->journal->count = search->journal_start;
    tree_free(&search->tree);
    stages_free(&search->stages);
    tally_free(&search->moments);
    tally_free(&search->attempts);
    *search = (Search){0};
}
