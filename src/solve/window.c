// Measures windows. An input is moved by a tick at a time, with the inputs after it either left
// alone or moved along. That works if the player, alive, still has a footing about as far on as the
// route's next one, at about the same time.
#include "solve/search.h"

#include <math.h>

// How far from the planned landing still counts as arriving. A person corrects what is left.
#define NEAR_COLUMNS 2.0
#define NEAR_ROWS 1.1
enum {
    NEAR_TICKS = 24,
    SAMPLE_TICKS = 4,
    MOST_REFUSALS = 4, // of routes through one input
    SETTLE_TICKS = 60, // after which an input that has not led off the ground is measured
};

static bool has_arrived(const Plan *plan, const Bot *last, const Bot *bot)
{
    const World *world = &bot->world, *end = &last->world;
    if (plan_is_met(plan, last) && !end->won)
        return plan_is_met(plan, bot);
    int ticks_left = plan_estimate(plan, end, NULL);
    if (ticks_left < TOO_FAR && plan_estimate(plan, world, NULL) <= ticks_left + NEAR_TICKS)
        return true;
    return !end->won && !fight_ticks_left(end) &&
           fabs(world->player.body.x - end->player.body.x) <= NEAR_COLUMNS &&
           fabs(world->player.body.y - end->player.body.y) <= NEAR_ROWS;
}

// The last node on the path to `node` that is no later than the tick, or else the first.
static int node_at(const Search *search, int node, int tick)
{
    while (node && search_node(search, node)->tick > tick)
        node = search_node(search, node)->parent;
    return node;
}

// Plays to node `end`, with the inputs in `scratch` from `first` to `last` moved by `shift` ticks.
static bool works_shifted(Search *search, int end, int first, int last, int shift)
{
    const BotInputs *inputs = &search->scratch;
    int start = node_at(search, end, inputs->items[first].tick + min_int(shift, 0)), next = first;
    while (next > 0 && inputs->items[next - 1].tick >= search_node(search, start)->tick)
        next--;
    const Bot *goal = search_bot(search, end);
    Bot bot;
    bot_copy(&bot, search_bot(search, start));
    bot.compares_learned = false;
    const World *world = &bot.world;
    int journal_count = search->journal->count, soonest = goal->world.tick - abs(shift);
    bool has_footing = false, works = false;
    while (!works && world->deaths <= goal->world.deaths &&
           world->tick < goal->world.tick + NEAR_TICKS) {
        if (next < inputs->count &&
            inputs->items[next].tick + (next >= first && next <= last ? shift : 0) <= world->tick)
            bot_apply(&bot, inputs->items[next++]);
        bot_tick(&bot);
        search->effort->steps++;
        has_footing |=
            world->tick >= soonest - BOT_PRESS_GAP_TICKS &&
            (outlook_is_supported(world) || world->events & (EVENT_BOUNCE | EVENT_STOMP));
        works = world->won || (has_footing && world->tick >= soonest && !world->player.dead_ticks &&
                               has_arrived(search->plan, goal, &bot));
    }
    search->journal->count = journal_count;
    return works;
}

static bool works(Search *search, int end, int index, int shift)
{
    int last = search->scratch.count - 1;
    return works_shifted(search, end, index, index, shift) ||
           (index < last && works_shifted(search, end, index, last, shift));
}

// By how many ticks, up to `most`, the input can be late (`way` is 1) or early (-1).
static int room(Search *search, int end, int index, int way, int most)
{
    int ticks = 0;
    for (int step = search->options.samples_windows ? SAMPLE_TICKS : 1; ticks < most;) {
        int tried = min_int(ticks + step, most);
        if (works(search, end, index, way * tried)) {
            ticks = tried;
        } else {
            most = tried - 1;
            step = 1;
        }
    }
    return ticks;
}

// Measures the inputs that are due at a node, stopping each at `enough` ticks, and leaves them in
// `scratch` among their neighbours. Returns the first that is too tight, or NULL.
static const BotInput *measure(Search *search, int end, int enough)
{
    int from_tick = search_node(search, search_node(search, end)->parent)->checked_tick;
    int to_tick = search_node(search, end)->checked_tick;
    int start = from_tick < to_tick ? node_at(search, end, from_tick - WINDOW_MOST_SHIFT) : end;
    search->scratch.count = 0;
    search_list_inputs(search, start, end, &search->scratch);
    for (int i = 0; i < search->scratch.count; i++) {
        BotInput *input = &search->scratch.items[i];
        if (input->tick < from_tick || input->tick >= to_tick)
            continue;
        int most_early = min_int(WINDOW_MOST_SHIFT, input->tick - search_node(search, start)->tick);
        int late = room(search, end, i, 1, min_int(WINDOW_MOST_SHIFT, enough - 1));
        if (most_early + late + 1 < search->options.window_ticks)
            return input;
        int early = room(search, end, i, -1, min_int(most_early, enough - 1 - late));
        input->early_ticks = (uint8_t)early;
        input->late_ticks = (uint8_t)late;
        if (early + late + 1 < search->options.window_ticks)
            return input;
    }
    return NULL;
}

int window_checked_tick(const Search *search, const SearchNode *node)
{
    const SearchNode *parent = search_node(search, node->parent);
    if (node->awaits_item && !node->is_done)
        return parent->checked_tick;
    if (node->is_done || (node->has_footing && !parent->has_footing))
        return node->tick;
    return max_int(parent->checked_tick, node->has_footing ? node->tick - SETTLE_TICKS : 0);
}

// An input that is tight with one ending after another is most likely so with all. Without this, a
// search would try every way of steering after a jump that was itself too early.
static void refuse(Search *search, int end, const BotInput *tight)
{
    int before = node_at(search, end, tight->tick), made = end;
    while (search_node(search, made)->parent != before)
        made = search_node(search, made)->parent;
    search_node(search, end)->is_tight = true;
    if (++search_node(search, made)->refusals >= MOST_REFUSALS)
        for (int i = end; i != before; i = search_node(search, i)->parent)
            search_node(search, i)->is_tight = true;
}

bool window_check(Search *search, int node)
{
    search->path.count = 0;
    for (int i = node; search->options.window_ticks > 1 && !search_node(search, i)->is_checked;
         i = search_node(search, i)->parent)
        EFFORT_PUSH(search->effort, search->path, i);
    while (search->path.count > 0) {
        int next = search->path.items[--search->path.count];
        const BotInput *tight = measure(search, next, search->options.window_ticks);
        search_node(search, next)->is_checked = !tight;
        if (!tight)
            continue;
        refuse(search, next, tight);
        if (search_node(search, node)->estimate < search->tight_estimate) {
            search->tight_estimate = search_node(search, node)->estimate;
            search->tight_at = tight->at;
        }
        return false;
    }
    return true;
}

bool window_follows_tight(const Search *search, int node)
{
    const SearchNode *at = search_node(search, node);
    while (search->tight_estimate < TOO_FAR && !at->is_checked && !at->is_tight)
        at = search_node(search, at->parent);
    return at->is_tight;
}

void window_measure_all(Search *search, BotInputs *inputs)
{
    int last = inputs->count - 1;
    for (int node = search->best; node; node = search_node(search, node)->parent) {
        measure(search, node, INT32_MAX);
        for (int i = search->scratch.count - 1; i >= 0; i--) {
            BotInput input = search->scratch.items[i];
            if (input.early_ticks + input.late_ticks == 0)
                continue;
            while (inputs->items[last].tick > input.tick)
                last--;
            inputs->items[last] = input;
        }
    }
}
