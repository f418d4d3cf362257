#include "solve/search.h"

#include "core/body.h"
#include "solve/judge.h"

enum {
    MAX_BYTES = 160 << 20,
    EXPAND = MOVE_COUNT, // queued in place of a move: try all that are left
    CHOICE_COUNT,
    TURNS_PER_ROUND = 8,  // a stage stalls after this share of the round's patience
    SIDELINED_STALLS = 3, // charged to a stage that is probably not worth working
    LESSON_TICKS = 200,   // added to a link that the chart did not foresee
    SETBACK_TICKS = 300,  // by which a blast may lengthen the errand and not be a mistake
};

static void enqueue(Search *search, int rank, int node, int choice)
{
    stages_push(&search->stages, search->effort, (HeapItem){rank, node * CHOICE_COUNT + choice});
}

// Queues the move if it leads anywhere new. One that ends the errand, or ranks well ahead of its
// parent, goes next.
static void try_move(Search *search, int parent, Move move)
{
    int journal_count = search->journal->count;
    Child *child = &search->next;
    if (judge_move(search, parent, move, child)) {
        search->has_next = plan_is_done(search->plan, &child->pilot.world);
        if (!search->has_next && judge_novelty(search, child)) {
            int rank = judge_rank(search, &child->node);
            search->has_next =
                rank + search->round.style.ticks <= judge_rank(search, search_node(search, parent));
            if (!search->has_next)
                enqueue(search, rank, parent, move);
        }
    }
    if (!search->has_next)
        search->journal->count = journal_count;
}

// Stops at a move that goes next: the others can wait, and mostly are never needed.
static void expand(Search *search, int index, const Pilot *pilot)
{
    Node *node = search_node(search, index);
    unsigned choices = judge_choices(search, pilot);
    for (; node->next_move < MOVE_COUNT && !search->has_next; node->next_move++)
        if (choices & 1u << node->next_move)
            try_move(search, index, (Move)node->next_move);
    if (search->has_next)
        enqueue(search, judge_rank(search, node), index, EXPAND);
}

static void plan_stage(Search *search)
{
    int entry = stages_current(&search->stages)->entry;
    Pilot pilot;
    tree_load(&search->tree, entry, &pilot);
    plan_begin(search->plan, &pilot, search_node(search, entry)->anchor);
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
    // With coins to collect, the way to the next says nothing about the way to the rest.
    bool has_way = plan->errand_ticks < TOO_FAR && plan->chart->level->goal != GOAL_COINS;
    return has_way ? TOO_FAR - 1 : TOO_FAR;
}

static void enter_stage(Search *search, int index, const Pilot *pilot)
{
    Node *node = search_node(search, index);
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
                       .ticks_left = search_node(search, node)->ticks_left};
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
    Pilot pilot;
    tree_load(&search->tree, index, &pilot);
    if (search_node(search, index)->ticks_left == TOO_FAR)
        judge_entry(search, search_node(search, index), &pilot);
    expand(search, index, &pilot);
}

static void end_turn(Search *search, Stage *stage)
{
    Headway best = search->headway;
    if (stage->depth == best.depth && stage->least_ticks_left == best.ticks_left)
        search->missed_landing = field_next_landing(&search->plan->field,
                                                    search_node(search, search->best_node)->anchor);
    stage->stalls += stage->queue.count > 0;
    search->stage_idle_steps = 0;
    choose_stage(search);
}

static void take_turn(Search *search, Stage *stage)
{
    if (search->has_next) {
        search->has_next = false;
        adopt(search, &search->next);
    } else if (search->stage_idle_steps > search->round.patience_steps / TURNS_PER_ROUND ||
               stage->queue.count == 0) {
        end_turn(search, stage);
    } else {
        HeapItem item = stages_pop(&search->stages);
        int node = item.value / CHOICE_COUNT, choice = item.value % CHOICE_COUNT;
        if (choice == EXPAND) {
            resume(search, node);
        } else if (judge_move(search, node, (Move)choice, &search->next)) {
            search->next.node.toll = max_int(0, item.key - judge_rank(search, &search->next.node));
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
    if (search->round.may_strand && stage->depth > 0 && plan_is_stranded(search->plan)) {
        search->is_stranded = true;
        search->best_node = stage->entry;
        return true;
    }
    // What makes the errand longer or hopeless, such as blasting away a floor, was a mistake.
    if (search->plan->errand_ticks > stage->promised_ticks && stage->stalls == 0) {
        stage->stalls = SIDELINED_STALLS;
        choose_stage(search);
        return false;
    }
    take_turn(search, stage);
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
    census_free(&search->moments);
    census_free(&search->attempts);
    *search = (Search){0};
}
