#include "rate/model_player.h"

#include "core/body.h"
#include "solve/window.h"

enum {
    REACTION_TICKS = (MODEL_REACTION_MS * TICKS_PER_SECOND + 500) / 1000,
    WIDEST_WINDOW_TICKS = 2 * WINDOW_MOST_SHIFT + 1,
    AHEAD_TICKS = 60,
    MOST_FAILURES = 3, // it then goes back to the checkpoint, which counts as a death
    STUCK_TICKS = 30 * TICKS_PER_SECOND, // likewise, with no new place in so long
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

void model_player_start(ModelPlayer *player, const Level *level, Replanner *replanner, Hands hands,
                        int error_ms, uint64_t seed)
{
    TightPress widest = {WIDEST_WINDOW_TICKS, level->start};
    journal_free(&player->journal);
    hash_table_free(&player->visited);
    *player = (ModelPlayer){.tightest = widest,
                            .tightest_saved = widest,
                            .effort = player->effort,
                            .replanner = replanner,
                            .seed = seed,
                            .error_ms = error_ms,
                            .inputs = {player->inputs.items, 0, player->inputs.capacity},
                            .last_input_tick = -BOT_PRESS_GAP_TICKS,
                            .approach = PLAYING};
    World world;
    world_start(&world, level, &player->journal);
    bot_start(&player->bot, &world, hands);
    player->bot.compares = false;
    controls_set_timing(&player->bot.controls, player->bot.keyboard.timing);
}

void model_player_free(ModelPlayer *player)
{
    journal_free(&player->journal);
    hash_table_free(&player->visited);
    free(player->inputs.items);
}

// ---- Thinking

static void begin_plan(ModelPlayer *player, int approach)
{
    ReplanOptions options = approaches[approach];
    options.ahead_ticks = AHEAD_TICKS;
    options.measures = true;
    options.patience_steps <<= 2 * player->failures;
    player->approach = approach;
    replan_begin(player->replanner, &player->expected, options);
}

// What it does within `delay_ticks` it is already committed to, so it plans from after that.
static void think(ModelPlayer *player, int delay_ticks)
{
    Bot *expected = &player->expected;
    const World *world = &expected->world;
    BotInputs *inputs = &player->inputs;
    *expected = player->bot;
    player->journal_count = player->journal.count;
    int kept = player->next, until = world->tick + delay_ticks, last = player->last_input_tick;
    for (; kept < inputs->count && inputs->items[kept].tick < until; kept++)
        last = inputs->items[kept].tick;
    inputs->count = kept;
    until = max_int(until, last + BOT_PRESS_GAP_TICKS);
    for (int next = player->next; world->tick < until && !world->won && !world->player.dead_ticks;)
        bot_play_tick(expected, inputs->items, kept, &next);
    player->effort.steps += world->tick - player->bot.world.tick;
    player->end_tick = world->tick;
    if (world->won || world->player.dead_ticks)
        player->journal.count = player->journal_count;
    else
        begin_plan(player, 0);
}

// The middle of its window, as far as that is known: one side may be open.
static int aimed_tick(BotInput input, int first_tick)
{
    bool is_open_early = input.early_ticks >= min_int(WINDOW_MOST_SHIFT, input.tick - first_tick);
    int shift = (input.late_ticks - input.early_ticks) / 2;
    return input.tick + (is_open_early ? min_int(shift, 0) : shift);
}

static void adopt(ModelPlayer *player, const Replan *plan)
{
    for (int i = 0; i < plan->inputs.count; i++) {
        BotInput input = plan->inputs.items[i];
        input.tick = aimed_tick(input, player->expected.world.tick);
        LIST_ADD(&player->effort, &player->inputs, input);
    }
    player->end_tick = plan->end_tick;
    player->failures = plan->succeeded ? 0 : player->failures + 1;
    player->journal.count = player->journal_count;
    player->approach = PLAYING;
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
        player->seed = hash_mix(player->seed, 0);
        sum += (int64_t)(player->seed % SCALE);
    }
    return floor_int((double)(sum * player->error_ms * TICKS_PER_SECOND) / (SCALE * 1000.0) + 0.5);
}

static void note_death(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    player->has_just_died = true;
    player->died_at = body_spot(&world->player.body);
    player->died_at.y = clamp_int(player->died_at.y, 0, world->level->height - 1);
    player->tightest = player->tightest_saved;
}

static void note_place(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    Spot at = body_spot(&world->player.body);
    uint64_t place =
        hash_mix(hash_mix(outlook_lasting_state(world), (uint64_t)at.x), (uint64_t)at.y);
    if (!(*hash_table_at(&player->visited, &player->effort, place))++)
        player->new_place_tick = world->tick;
}

static bool is_stuck(const ModelPlayer *player)
{
    const World *world = &player->bot.world;
    return outlook_is_supported(world) && (player->failures >= MOST_FAILURES ||
                                           world->tick - player->new_place_tick > STUCK_TICKS);
}

// False if it has won or died.
static bool play_until(ModelPlayer *player, int tick)
{
    const World *world = &player->bot.world;
    while (world->tick < tick && !world->won && !world->player.dead_ticks) {
        bot_tick(&player->bot);
        player->effort.steps++;
        note_place(player);
        if (world->events & EVENT_CHECKPOINT)
            player->tightest_saved = player->tightest;
    }
    return !world->won && !world->player.dead_ticks;
}

// Takes its fingers off the keys, and waits to be back at the checkpoint.
static void start_new_life(ModelPlayer *player)
{
    Bot *bot = &player->bot;
    note_death(player);
    for (Action action = 0; action < ACTION_COUNT; action++)
        keyboard_release(&bot->keyboard, action);
    do
        bot_tick(bot);
    while (bot->world.player.dead_ticks);
    bot->via = 0;
    hash_table_free(&player->visited);
    player->inputs.count = player->next = player->failures = 0;
    think(player, 0);
}

static void restart(ModelPlayer *player)
{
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
    player->presses += input.kind == BOT_KEY_DOWN;
    int window = input.early_ticks + input.late_ticks + 1;
    if (input.late_ticks < WINDOW_MOST_SHIFT && window < player->tightest.ticks)
        player->tightest = (TightPress){window, input.at};
}

static void play(ModelPlayer *player)
{
    const World *world = &player->bot.world;
    bool has_input = player->next < player->inputs.count;
    BotInput input = has_input ? player->inputs.items[player->next++] : (BotInput){0};
    int tick = has_input
                   ? max_int(input.tick + error_ticks(player),
                             player->last_input_tick + BOT_PRESS_GAP_TICKS)
                   : max_int(player->end_tick - REACTION_TICKS, world->tick + (world->tick > 0));
    if (!play_until(player, tick)) {
        if (!world->won)
            start_new_life(player);
    } else if (is_stuck(player)) {
        restart(player);
    } else {
        if (has_input)
            make_input(player, input);
        think(player, world->tick || has_input ? REACTION_TICKS : 0);
    }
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
