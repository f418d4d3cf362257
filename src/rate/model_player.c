#include "rate/model_player.h"

#include "core/body.h"

#include <string.h>

enum {
    REACTION_TICKS = (MODEL_REACTION_MS * TICKS_PER_SECOND + 500) / 1000,
    WIDEST_WINDOW_TICKS = 2 * WINDOW_MOST_SHIFT + 1,
    AHEAD_TICKS = 90,
    FIGHT_AHEAD_TICKS = 600,            // or it would be content to stay alive
    STALE_TICKS = 8 * TICKS_PER_SECOND, // with no new place in so long, it trusts only fresh plans

    // It goes back to the checkpoint, which counts as a death, after so many failed plans in a
    // row, or so many inputs or ticks with no new place. A wait for a lift can be long.
    MOST_FAILURES = 3,
    STUCK_INPUTS = 60,
    STUCK_TICKS = 120 * TICKS_PER_SECOND,

    // Any of these makes it give up.
    MOST_DEATHS = 40,
    MOST_RESTARTS = 4,
    MOST_STEPS_IN_VAIN =
        4000000, // in failed searches, since it was last anywhere for the first time
    MOST_TICKS = 60 * 60 * TICKS_PER_SECOND,

    RISK_TICKS = 75, // a later death is not blamed on the press
    RETRY_COLUMNS = 3,
    PLAYING = -1,
};

// The searches that it tries, in order: those with wide windows first.
static const SearchOptions approaches[] = {
    {.move_ticks = 6, .window_ticks = 15, .stall_steps = 6000},
    {.move_ticks = 6, .window_ticks = 10, .stall_steps = 12000},
    {.move_ticks = 6, .window_ticks = 6, .stall_steps = 30000},
    {.move_ticks = 3, .window_ticks = 0, .stall_steps = 30000, .uses_items = true},
};

// ---- Deciding what to do next

// With perfect timing, a death means that it did not look far enough or moved an input too far.
// It then makes longer plans, and keeps to them.
static int rehearsal_deaths(const ModelPlayer *player)
{
    return player->options.error_ms ? 0 : player->bot.world.deaths - player->saved.deaths;
}

static void begin_plan(ModelPlayer *player, int approach)
{
    SearchOptions options = approaches[approach];
    options.ahead_ticks =
        fight_ticks_left(&player->expected.world) ? FIGHT_AHEAD_TICKS : AHEAD_TICKS;
    options.ahead_ticks *= 1 + rehearsal_deaths(player);
    options.samples_windows = true;
    options.measures_windows = !player->options.error_ms;
    options.stall_steps <<= 2 * min_int(player->failures, MOST_FAILURES - 1);
    options.move_ticks += 2 * player->failures; // the same search again would fail the same way
    player->approach = approach;
    replan_begin(player->replanner, &player->expected, options);
}

// Commits to the inputs that are due within `delay_ticks`, and plays `expected` through them.
static void predict(ModelPlayer *player, int delay_ticks)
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
    player->effort->steps += world->tick - player->bot.world.tick;
}

// Starts on that known manoeuvre or, for NO_MANOEUVRE, on any. False if it does not fit here.
static bool recall(ModelPlayer *player, int only)
{
    Manoeuvre found;
    if (!manoeuvres_recall(&player->known, player->replanner, only, &player->expected, &found))
        return false;
    player->doing = found;
    player->next = 0;
    return true;
}

// Retimes the rest of the manoeuvre, or else recalls the next. False if it must plan.
static bool retime_or_recall(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    Manoeuvre *doing = &player->doing;
    if (player->next < doing->count)
        return manoeuvre_retime(doing, player->next, &player->expected, player->effort);
    if (rehearsal_deaths(player) || world->tick - player->new_place_tick > STALE_TICKS)
        return false;
    return (doing->successor != NO_MANOEUVRE && recall(player, doing->successor)) ||
           recall(player, NO_MANOEUVRE);
}

// Goes on with the plan just as it was made. False if none of it is left.
static bool keep_to_plan(ModelPlayer *player)
{
    Manoeuvre *doing = &player->doing;
    if (player->next == doing->count && doing->successor != NO_MANOEUVRE) {
        *doing = player->known.items[doing->successor];
        player->next = 0;
    }
    return player->next < doing->count;
}

static void decide(ModelPlayer *player, int delay_ticks)
{
    const World *world = &player->expected.world;
    if (rehearsal_deaths(player) && keep_to_plan(player))
        return;
    player->journal_count = player->journal.count;
    predict(player, delay_ticks);
    if (!bot_is_playing(&player->expected)) {
        player->doing =
            (Manoeuvre){.end_tick = world->tick + REACTION_TICKS, .successor = NO_MANOEUVRE};
        player->next = 0;
    } else if (!retime_or_recall(player)) {
        begin_plan(player, 0);
        return;
    }
    player->journal.count = player->journal_count;
}

static void adopt_route(ModelPlayer *player, bool succeeded)
{
    Manoeuvres *known = &player->known;
    int first = known->count;
    manoeuvres_learn(known, player->replanner);
    player->approach = PLAYING;
    if (player->effort->out_of_memory)
        return;
    player->doing = known->items[first];
    player->next = 0;
    if (player->doing.count > 0 && !rehearsal_deaths(player))
        known->items[first].window_ticks =
            manoeuvre_retime(&player->doing, 0, &player->expected, player->effort);
    if (!succeeded) {
        known->count = first;
        player->doing.successor = NO_MANOEUVRE;
    }
    // With no way to any footing, a plan from one tick later would find none either.
    if (!succeeded && !player->replanner->search.best)
        player->doing.end_tick += REACTION_TICKS;
    // In the air there may be no way, however long it looks.
    player->failures =
        succeeded ? 0 : player->failures + outlook_is_supported(&player->expected.world);
    player->journal.count = player->journal_count;
}

static void plan(ModelPlayer *player)
{
    if (!replan_work(player->replanner) || player->effort->out_of_memory)
        return;
    bool succeeded = player->replanner->search.succeeded;
    if (!succeeded)
        player->steps_in_vain += player->effort->steps - player->replanner->search.progress_steps;
    if (succeeded || player->approach + 1 == COUNT_OF(approaches))
        adopt_route(player, succeeded);
    else
        begin_plan(player, player->approach + 1);
}

// ---- Playing

// Nearly normal: twelve uniform draws from 0 to 1 have a variance of 1.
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

// Whether this is the first time in this life that it is asked about the place.
static bool is_new(ModelPlayer *player, uint64_t state, Spot at)
{
    int deaths = player->bot.world.deaths;
    int *life = hash_table_at(&player->visited, player->effort,
                              hash_mix(hash_mix(state, (uint64_t)at.x), (uint64_t)at.y));
    if (!*life)
        player->steps_in_vain = 0;
    bool was_here = *life == deaths + 1;
    *life = deaths + 1;
    return !was_here;
}

static void note_place(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    Spot at = body_spot(&world->player.body);
    uint64_t state = outlook_lasting_state(world);
    int fight_ticks = fight_ticks_left(world);
    if (is_new(player, state + (uint64_t)(fight_ticks / STALE_TICKS), at)) {
        player->new_place_tick = world->tick;
        player->inputs_here = 0;
    }
    // A jump from where it has already jumped, with nothing gained since, is a retry.
    if (world->events & EVENT_JUMP && !fight_ticks)
        player->tally.retries += !is_new(player, hash_mix(state, (uint64_t)world->progress.score),
                                         (Spot){at.x / RETRY_COLUMNS, at.y});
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
        player->effort->steps++;
        note_place(player);
        if (!player->options.error_ms)
            sight_follow(&player->sight, world, player->effort);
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
    player->doing = (Manoeuvre){.successor = NO_MANOEUVRE};
    player->committed_count = player->next = player->failures = player->inputs_here = 0;
    player->new_place_tick = bot->world.tick;
    decide(player, 0);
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
    tally->presses += (input.kind == BOT_KEY_DOWN) + (input.chord.kind == BOT_KEY_DOWN);
    int window = manoeuvre_window(&input);
    if (window < tally->window_ticks) {
        tally->window_ticks = window;
        tally->tight_at =
            (Spot){input.at.x, clamp_int(input.at.y, 0, player->bot.world.level->height - 1)};
    }
}

// Whether it dies by `end_tick`, with the first `moved` of its coming inputs out by `shift` ticks.
static bool dies_if_mistimed(ModelPlayer *player, int moved, int shift, int end_tick)
{
    BotInput inputs[MODEL_MOST_COMMITTED + MANOEUVRE_MAX_INPUTS];
    int count = player->committed_count, journal_count = player->journal.count;
    memcpy(inputs, player->committed, sizeof player->committed);
    for (int i = player->next; i < player->doing.count; i++)
        inputs[count++] = player->doing.inputs[i];
    for (int i = 0; i < moved; i++)
        inputs[i].tick += shift;
    Bot bot;
    bot_copy(&bot, &player->bot);
    for (int next = 0; bot.world.tick < end_tick && bot_is_playing(&bot);)
        bot_play_tick(&bot, inputs, count, &next);
    player->effort->steps += bot.world.tick - player->bot.world.tick;
    player->journal.count = journal_count;
    return bot.world.player.dead_ticks;
}

// How near the next input is to a death. It is tried early and late, and each try that dies adds a
// share of a death. A few runs give a steady sum of this, where real deaths are too rare to count.
static double next_risk(ModelPlayer *player)
{
    static const struct {
        int ticks;
        double deaths;
    } errors[] = {{-5, 0.12}, {5, 0.12}, {-10, 0.05}, {10, 0.05}, {-16, 0.02}, {16, 0.02}};
    const Manoeuvre *doing = &player->doing;
    int count = player->committed_count + doing->count - player->next;
    double risk = 0;
    for (int i = 0; i < COUNT_OF(errors) && count > 0; i++) {
        int tick =
            (player->committed_count ? player->committed : doing->inputs + player->next)->tick;
        int shift = errors[i].ticks;
        int end_tick = min_int(doing->end_tick, tick + RISK_TICKS) + max_int(shift, 0);
        // The inputs that follow may or may not be shifted along with it.
        if (tick + shift >= player->bot.world.tick &&
            dies_if_mistimed(player, count, shift, end_tick) &&
            (count == 1 || dies_if_mistimed(player, 1, shift, end_tick)))
            risk += errors[i].deaths;
    }
    return risk;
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
    if (player->options.measures_risk)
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
        decide(player, REACTION_TICKS);
    }
}

void model_player_start(ModelPlayer *player, const Level *level, Replanner *replanner,
                        ModelOptions options)
{
    ModelTally tally = {.window_ticks = WIDEST_WINDOW_TICKS, .tight_at = level->start};
    journal_free(&player->journal);
    hash_table_free(&player->visited);
    ARRAY_FREE(player->sight.footings);
    *player = (ModelPlayer){.tally = tally,
                            .saved = tally,
                            .effort = &replanner->effort,
                            .replanner = replanner,
                            .options = options,
                            .known = player->known,
                            .doing = {.successor = NO_MANOEUVRE},
                            .last_input_tick = -BOT_PRESS_GAP_TICKS,
                            .approach = PLAYING};
    World world;
    world_start(&world, level, &player->journal);
    bot_start(&player->bot, &world, options.device);
    player->bot.compares_learned = false;
    typing_set_timing(&player->bot.controls.typing, player->bot.keyboard.timing);
    decide(player, 0);
}

bool model_player_work(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    player->has_just_died = false;
    if (player->approach == PLAYING)
        play(player);
    else
        plan(player);
    player->effort->out_of_memory |= player->journal.out_of_memory;
    player->has_given_up = world->deaths >= MOST_DEATHS || world->tick > MOST_TICKS ||
                           player->steps_in_vain > MOST_STEPS_IN_VAIN ||
                           player->restarts >= MOST_RESTARTS || player->effort->out_of_memory;
    if (player->has_given_up && !world->deaths)
        note_death(player);
    return world->won || player->has_given_up;
}

void model_player_free(ModelPlayer *player)
{
    journal_free(&player->journal);
    hash_table_free(&player->visited);
    ARRAY_FREE(player->sight.footings);
    ARRAY_FREE(player->known);
}
