#include "rate/model_player.h"

#include "core/body.h"
#include "rate/risk.h"
#include "solve/window.h"

#include <string.h>

enum {
    REACTION_TICKS = (MODEL_REACTION_MS * TICKS_PER_SECOND + 500) / 1000,
    WIDEST_WINDOW_TICKS = 2 * WINDOW_MOST_SHIFT + 1,
    AHEAD_TICKS = 90,
    FIGHT_AHEAD_TICKS = 600,          // or it would be content to stay alive
    RUT_TICKS = 8 * TICKS_PER_SECOND, // with no new place in so long, it trusts only fresh plans

    // It goes back to the checkpoint, which counts as a death, after so many failed plans in a
    // row, or so many inputs or ticks with no new place. A wait for a lift can be long.
    MOST_FAILURES = 3,
    STUCK_INPUTS = 60,
    STUCK_TICKS = 120 * TICKS_PER_SECOND,
    MOST_RESTARTS = 4,
    MOST_TICKS = 60 * 60 * TICKS_PER_SECOND,
    PLAYING = -1,
};

// It looks for a way with plenty of room first.
static const ReplanOptions approaches[] = {
    {.window_ticks = 15, .patience_steps = 6000},
    {.window_ticks = 10, .patience_steps = 12000},
    {.window_ticks = 6, .patience_steps = 30000},
    {.window_ticks = 0, .patience_steps = 30000, .move_ticks = 3, .uses_items = true},
};

// ---- Thinking

// With perfect timing, a death means that it did not look far enough or moved an input too far.
// It then makes longer plans, and keeps to them.
static int setbacks(const ModelPlayer *player)
{
    return player->options.error_ms ? 0 : player->bot.world.deaths - player->saved.deaths;
}

static void begin_plan(ModelPlayer *player, int approach)
{
    ReplanOptions options = approaches[approach];
    options.ahead_ticks =
        fight_ticks_left(&player->expected.world) ? FIGHT_AHEAD_TICKS : AHEAD_TICKS;
    options.ahead_ticks *= 1 + setbacks(player);
    options.measures = !player->options.error_ms;
    options.patience_steps <<= 2 * min_int(player->failures, MOST_FAILURES - 1);
    player->approach = approach;
    replan_begin(player->replanner, &player->expected, options);
}

// Plays `expected` through what is too soon to be changed: that within `delay_ticks`.
static void expect(ModelPlayer *player, int delay_ticks)
{
    Bot *expected = &player->expected;
    const World *world = &expected->world;
    const Manoeuvre *doing = &player->doing;
    *expected = player->bot;
    int until = world->tick + delay_ticks;
    while (player->next < doing->count && doing->inputs[player->next].tick < until &&
           player->committed_count < MODEL_MOST_COMMITTED)
        player->committed[player->committed_count++] = doing->inputs[player->next++];
    int last = player->last_input_tick;
    for (int i = 0; i < player->committed_count; i++)
        last = player->committed[i].tick =
            max_int(player->committed[i].tick, last + BOT_PRESS_GAP_TICKS);
    until = max_int(until, last + BOT_PRESS_GAP_TICKS);
    for (int next = 0; world->tick < until && bot_is_playing(expected);)
        bot_play_tick(expected, player->committed, player->committed_count, &next);
    player->effort.steps += world->tick - player->bot.world.tick;
}

// Times the rest of what it is doing, or else goes on to something that it knows.
static bool carry_on(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    Manoeuvre *doing = &player->doing;
    if (player->next < doing->count)
        return manoeuvre_aim(doing, player->next, &player->expected, &player->effort);
    Manoeuvre aimed;
    if (setbacks(player) || world->tick - player->new_place_tick > RUT_TICKS ||
        !manoeuvres_recall(&player->known, player->replanner, doing->sequel, &player->expected,
                           &aimed, &player->effort))
        return false;
    *doing = aimed;
    player->next = 0;
    return true;
}

// Goes on with the plan just as it was made. False if none of it is left.
static bool keep_to_plan(ModelPlayer *player)
{
    Manoeuvre *doing = &player->doing;
    if (player->next == doing->count && doing->sequel != NO_MANOEUVRE) {
        *doing = player->known.items[doing->sequel];
        player->next = 0;
    }
    return player->next < doing->count;
}

static void think(ModelPlayer *player, int delay_ticks)
{
    const World *world = &player->expected.world;
    if (setbacks(player) && keep_to_plan(player))
        return;
    player->journal_count = player->journal.count;
    expect(player, delay_ticks);
    if (!bot_is_playing(&player->expected)) {
        player->doing =
            (Manoeuvre){.end_tick = world->tick + REACTION_TICKS, .sequel = NO_MANOEUVRE};
        player->next = 0;
    } else if (!carry_on(player)) {
        begin_plan(player, 0);
        return;
    }
    player->journal.count = player->journal_count;
}

static void adopt(ModelPlayer *player, const Replan *plan)
{
    Manoeuvres *known = &player->known;
    int first = known->count;
    manoeuvres_learn(known, player->replanner, &player->expected,
                     approaches[player->approach].window_ticks, &player->effort);
    player->approach = PLAYING;
    if (player->effort.out_of_memory)
        return;
    player->doing = known->items[first];
    player->next = 0;
    if (player->doing.count > 0 && !setbacks(player))
        known->items[first].window_ticks =
            manoeuvre_aim(&player->doing, 0, &player->expected, &player->effort);
    if (!plan->succeeded) {
        known->count = first;
        player->doing.sequel = NO_MANOEUVRE;
    }
    // In the air there may be no way, however long it looks.
    player->failures =
        plan->succeeded ? 0 : player->failures + outlook_is_supported(&player->expected.world);
    player->journal.count = player->journal_count;
}

static void plan(ModelPlayer *player)
{
    if (!replan_work(player->replanner))
        return;
    const Replan *result = replan_result(player->replanner);
    if (result->succeeded || player->approach + 1 == COUNT_OF(approaches))
        adopt(player, result);
    else
        begin_plan(player, player->approach + 1);
}

// ---- Playing

// Near enough to normal: twelve even draws from 0 to 1 have a variance of 1.
static int error_ticks(ModelPlayer *player)
{
    enum { DRAWS = 12, SCALE = 1 << 16 };
    int64_t sum = -(int64_t)DRAWS * SCALE / 2;
    for (int i = 0; i < DRAWS; i++) {
        player->options.seed = hash_mix(player->options.seed, 0);
        sum += (int64_t)(player->options.seed % SCALE);
    }
    return floor_int(
        (double)(sum * player->options.error_ms * TICKS_PER_SECOND) / (SCALE * 1000.0) + 0.5);
}

static void note_death(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    player->has_just_died = true;
    player->died_at = body_spot(&world->player.body);
    player->died_at.y = clamp_int(player->died_at.y, 0, world->level->height - 1);
    player->tally = player->saved;
}

static void note_place(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    Spot at = body_spot(&world->player.body);
    uint64_t state = outlook_lasting_state(world) + (uint64_t)(fight_ticks_left(world) / RUT_TICKS);
    uint64_t place = hash_mix(hash_mix(state, (uint64_t)at.x), (uint64_t)at.y);
    if (!(*hash_table_at(&player->visited, &player->effort, place))++) {
        player->new_place_tick = world->tick;
        player->inputs_here = 0;
    }
}

static bool is_stuck(const ModelPlayer *player)
{
    const World *world = &player->bot.world;
    return outlook_is_supported(world) &&
           (player->failures >= MOST_FAILURES || player->inputs_here > STUCK_INPUTS ||
            world->tick - player->new_place_tick > STUCK_TICKS);
}

static void play_until(ModelPlayer *player, int tick)
{
    const World *world = &player->bot.world;
    while (world->tick < tick && bot_is_playing(&player->bot)) {
        bot_tick(&player->bot);
        player->effort.steps++;
        note_place(player);
        player->tally.via = player->bot.via;
        player->tally.deaths = world->deaths;
        if (world->events & EVENT_CHECKPOINT)
            player->saved = player->tally;
    }
}

// Takes its fingers off the keys, and waits to be back at the checkpoint.
static void start_new_life(ModelPlayer *player)
{
    Bot *bot = &player->bot;
    for (Action action = 0; action < ACTION_COUNT; action++)
        keyboard_release(&bot->keyboard, action);
    do
        bot_tick(bot);
    while (bot->world.player.dead_ticks);
    bot->via = player->saved.via;
    hash_table_free(&player->visited);
    player->doing = (Manoeuvre){.sequel = NO_MANOEUVRE};
    player->committed_count = player->next = player->failures = 0;
    think(player, 0);
}

static void restart(ModelPlayer *player)
{
    note_death(player);
    player->restarts++;
    player->bot.world.deaths++;
    bot_apply(&player->bot, (BotInput){.kind = BOT_KEY_DOWN, .action = ACTION_CHECKPOINT});
    bot_tick(&player->bot);
    start_new_life(player);
}

static void make_input(ModelPlayer *player, BotInput input)
{
    bot_apply(&player->bot, input);
    player->last_input_tick = player->bot.world.tick;
    player->inputs_here++;
    ModelTally *tally = &player->tally;
    tally->presses += input.kind == BOT_KEY_DOWN;
    int window = manoeuvre_window(&input);
    if (window < tally->window_ticks) {
        tally->window_ticks = window;
        tally->tight_at = input.at;
    }
}

// Of the next input, if there is one.
static double next_risk(ModelPlayer *player)
{
    const Manoeuvre *doing = &player->doing;
    BotInput inputs[MODEL_MOST_COMMITTED + MANOEUVRE_MAX_INPUTS];
    _Static_assert(COUNT_OF(inputs) <= RISK_MAX_INPUTS, "all that it means to do is weighed");
    int count = player->committed_count;
    memcpy(inputs, player->committed, sizeof player->committed);
    for (int i = player->next; i < doing->count; i++)
        inputs[count++] = doing->inputs[i];
    return count ? risk_of_press(&player->bot, inputs, count, doing->end_tick, &player->effort) : 0;
}

static bool take_input(ModelPlayer *player, BotInput *input)
{
    if (player->committed_count > 0) {
        *input = player->committed[0];
        memmove(player->committed, player->committed + 1,
                --player->committed_count * sizeof *input);
    } else if (player->next < player->doing.count) {
        *input = player->doing.inputs[player->next++];
    }
    return input->kind != BOT_NOTHING;
}

static void play(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    if (player->options.weighs_risks)
        player->tally.risk += next_risk(player);
    BotInput input = {0};
    bool has_input = take_input(player, &input);
    int tick = has_input ? max_int(input.tick + error_ticks(player),
                                   player->last_input_tick + BOT_PRESS_GAP_TICKS)
                         : max_int(player->doing.end_tick - REACTION_TICKS, world->tick + 1);
    play_until(player, tick);
    if (world->won)
        return;
    if (world->player.dead_ticks) {
        note_death(player);
        start_new_life(player);
    } else if (is_stuck(player)) {
        restart(player);
    } else {
        if (has_input)
            make_input(player, input);
        think(player, REACTION_TICKS);
    }
}

void model_player_start(ModelPlayer *player, const Level *level, Replanner *replanner,
                        ModelOptions options)
{
    ModelTally tally = {.window_ticks = WIDEST_WINDOW_TICKS, .tight_at = level->start};
    journal_free(&player->journal);
    hash_table_free(&player->visited);
    *player = (ModelPlayer){.tally = tally,
                            .saved = tally,
                            .effort = player->effort,
                            .replanner = replanner,
                            .options = options,
                            .known = player->known,
                            .doing = {.sequel = NO_MANOEUVRE},
                            .last_input_tick = -BOT_PRESS_GAP_TICKS,
                            .approach = PLAYING};
    World world;
    world_start(&world, level, &player->journal);
    bot_start(&player->bot, &world, options.hands);
    player->bot.compares = false;
    controls_set_timing(&player->bot.controls, player->bot.keyboard.timing);
    think(player, 0);
}

bool model_player_work(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    player->has_just_died = false;
    if (player->approach == PLAYING)
        play(player);
    else
        plan(player);
    player->effort.out_of_memory |= player->journal.out_of_memory;
    player->has_given_up = world->deaths >= MODEL_MOST_DEATHS || world->tick > MOST_TICKS ||
                           player->restarts >= MOST_RESTARTS || player->effort.out_of_memory;
    return world->won || player->has_given_up;
}

void model_player_free(ModelPlayer *player)
{
    journal_free(&player->journal);
    hash_table_free(&player->visited);
    free(player->known.items);
}
