#include "rate/risk.h"

enum { LONGEST_TICKS = 75 }; // a death that comes later is not this press's doing

static const struct {
    int ticks;
    double deaths;
} lapses[] = {{5, 0.12}, {10, 0.05}, {16, 0.02}};

// With the first `moved` inputs out by `shift` ticks.
static bool dies(const Bot *from, const BotInput *planned, int count, int moved, int shift,
                 int end_tick, Effort *effort)
{
    BotInput inputs[RISK_MAX_INPUTS];
    for (int i = 0; i < count; i++) {
        inputs[i] = planned[i];
        inputs[i].tick += i < moved ? shift : 0;
    }
    Bot bot;
    bot_copy(&bot, from);
    const World *world = &bot.world;
    int journal_count = world->journal->count;
    for (int next = 0; world->tick < end_tick && bot_is_playing(&bot);)
        bot_play_tick(&bot, inputs, count, &next);
    effort->steps += world->tick - from->world.tick;
    world->journal->count = journal_count;
    return world->player.dead_ticks;
}

double risk_of_press(const Bot *bot, const BotInput *inputs, int count, int end_tick,
                     Effort *effort)
{
    int tick = inputs[0].tick;
    double risk = 0;
    end_tick = min_int(end_tick, tick + LONGEST_TICKS);
    for (int i = 0; i < 2 * COUNT_OF(lapses); i++) {
        int shift = i % 2 ? lapses[i / 2].ticks : -lapses[i / 2].ticks;
        int until = end_tick + max_int(shift, 0);
        // The player may or may not make up for it with the inputs that follow.
        if (tick + shift >= bot->world.tick &&
            dies(bot, inputs, count, count, shift, until, effort) &&
            (count == 1 || dies(bot, inputs, count, 1, shift, until, effort)))
            risk += lapses[i / 2].deaths;
    }
    return risk;
}
