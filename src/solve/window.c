#include "solve/window.h"

#include "core/body.h"

#include <math.h>
#include <string.h>

// How far short of the end of the part counts as there. A person puts right what is left.
#define NEAR_COLUMNS 2.0
#define NEAR_ROWS 1.1
enum { NEAR_TICKS = 24, MAX_INPUTS = 64 };

static bool has_arrived(const RoutePart *part, const Bot *bot)
{
    const Plan *plan = part->plan;
    const World *world = &bot->world, *end = &part->end->world;
    if (plan_is_met(plan, part->end) && !end->won)
        return plan_is_met(plan, bot);
    int ticks_left = plan_estimate(plan, end, NULL);
    if (ticks_left < TOO_FAR && plan_estimate(plan, world, NULL) <= ticks_left + NEAR_TICKS)
        return true;
    return !end->won && !plan_is_fighting(end) &&
           fabs(world->player.body.x - end->player.body.x) <= NEAR_COLUMNS &&
           fabs(world->player.body.y - end->player.body.y) <= NEAR_ROWS;
}

// Moves the inputs from `first` up to `last` by `shift` ticks.
static bool works_shifted(const RoutePart *part, int first, int last, int shift, Effort *effort)
{
    BotInput inputs[MAX_INPUTS];
    int count = min_int(part->count, MAX_INPUTS), next = 0;
    for (int i = 0; i < count; i++) {
        inputs[i] = part->inputs[i];
        inputs[i].tick += i >= first && i <= last ? shift : 0;
    }
    Bot bot;
    memcpy(&bot, part->start, bot_size(part->start));
    bot.compares = false;
    World *world = &bot.world;
    const World *end = &part->end->world;
    int journal_count = world->journal->count, soonest = end->tick - abs(shift), footing_tick = -1;
    bool works = false;
    while (!works && world->deaths <= end->deaths && world->tick < end->tick + NEAR_TICKS) {
        bot_play_tick(&bot, inputs, count, &next);
        if (outlook_is_supported(world) || world->events & (EVENT_BOUNCE | EVENT_STOMP))
            footing_tick = world->tick;
        works = world->won ||
                (world->tick >= soonest && !world->player.dead_ticks &&
                 footing_tick >= soonest - BOT_PRESS_GAP_TICKS && has_arrived(part, &bot));
    }
    effort->steps += world->tick - part->start->world.tick;
    world->journal->count = journal_count;
    return works;
}

static bool works(const RoutePart *part, int index, int shift, Effort *effort)
{
    return works_shifted(part, index, index, shift, effort) ||
           (index + 1 < part->count && works_shifted(part, index, part->count, shift, effort));
}

int window_measure(const RoutePart *part, int index, int enough, Effort *effort)
{
    BotInput *input = &part->inputs[index];
    int early = 0, late = 0, lead = input->tick - part->start->world.tick;
    while (late < WINDOW_MOST_SHIFT && late + 1 < enough && works(part, index, late + 1, effort))
        late++;
    while (early < min_int(WINDOW_MOST_SHIFT, lead) && early + late + 1 < enough &&
           works(part, index, -early - 1, effort))
        early++;
    input->early_ticks = (uint8_t)early;
    input->late_ticks = (uint8_t)late;
    return early + late + 1;
}
