#include "solve/bot.h"

#include "core/body.h"
#include "input/tick_clock.h"

enum {
    STEERING_KEYS = 1u << ACTION_LEFT | 1u << ACTION_RIGHT,
    EXACT_HELD_KEYS = STEERING_KEYS | 1u << ACTION_JUMP | 1u << ACTION_CLIMB | 1u << ACTION_DOWN,
    STEER_COST = 3,
    OTHER_COST = 5,
};

void bot_inputs_reverse(BotInputs *inputs, int first)
{
    for (int last = inputs->count - 1; first < last; first++, last--) {
        BotInput swapped = inputs->items[first];
        inputs->items[first] = inputs->items[last];
        inputs->items[last] = swapped;
    }
}

void bot_start(Bot *bot, const World *world, BotDevice device)
{
    KeyTiming timing = {.delay_ms = BOT_KEY_DELAY_MS, .interval_ms = BOT_KEY_INTERVAL_MS};
    *bot = (Bot){.device = (uint8_t)device,
                 .keyboard = {.timing = timing, .is_exact = device == DEVICE_EXACT_KEYS},
                 .compares_learned = device == DEVICE_TIMED_KEYS,
                 .may_regrow = level_count(world->level, TRAIT_REGROWS) > 0,
                 .change_tick = world->tick};
    typing_set_timing(&bot->learned.typing, timing);
    world_copy(&bot->world, world);
}

static int64_t now_ms(const Bot *bot)
{
    return tick_due_ms(bot->world.tick);
}

static bool is_steering(Action action)
{
    return STEERING_KEYS & 1u << action;
}

static void type(Bot *bot, int64_t until_ms)
{
    Keyboard same_keys = bot->keyboard;
    keyboard_type(&bot->keyboard, &bot->controls, &bot->world, until_ms);
    if (bot->compares_learned)
        keyboard_type(&same_keys, &bot->learned, &bot->world, until_ms);
}

void bot_apply(Bot *bot, BotInput input)
{
    Keyboard *keyboard = &bot->keyboard;
    if (input.chord.kind != BOT_NOTHING)
        bot_apply(bot, (BotInput){.kind = input.chord.kind, .action = input.chord.action});
    if (input.kind == BOT_BUTTONS)
        bot->buttons = input.buttons;
    // A held key may have repeated since the last tick.
    if (input.kind == BOT_KEY_UP || input.kind == BOT_KEY_DOWN)
        type(bot, now_ms(bot) - 1);
    if (input.kind == BOT_KEY_UP)
        keyboard_release(keyboard, input.action);
    if (input.kind != BOT_KEY_DOWN)
        return;
    for (Action held = 0; keyboard->down >> held; held++)
        if (keyboard_is_down(keyboard, held) &&
            (!keyboard->is_exact || is_steering(held) == is_steering(input.action)))
            keyboard_release(keyboard, held);
    keyboard_press(keyboard, input.action, now_ms(bot));
    bool is_held = (keyboard->is_exact ? EXACT_HELD_KEYS : STEERING_KEYS) & 1u << input.action;
    if (!is_held)
        keyboard_release(keyboard, input.action);
}

Buttons bot_tick(Bot *bot)
{
    World *world = &bot->world;
    Buttons buttons = bot->buttons;
    if (bot->device != DEVICE_BUTTONS) {
        type(bot, now_ms(bot));
        buttons = controls_tick(&bot->controls, world, now_ms(bot));
        bot->has_differed |=
            bot->compares_learned && controls_tick(&bot->learned, world, now_ms(bot)) != buttons;
    }
    JournalMark changes = world->progress.changes;
    bool was_jumping = world->player.jumping;
    world_step(world, buttons);
    // A finger comes up by itself once its key has done all that it can.
    if (bot->device == DEVICE_EXACT_KEYS && !world->player.jumping &&
        (was_jumping || world->events & EVENT_STROKE))
        keyboard_release(&bot->keyboard, ACTION_JUMP);
    if (world->progress.changes != changes)
        bot->change_tick = world->tick;
    if (bot->via < world->level->via_count) {
        Spot off = spot_minus(body_spot(&world->player.body), world->level->via[bot->via]);
        bot->via += abs(off.x) <= BOT_VIA_TILES && abs(off.y) <= BOT_VIA_TILES;
    }
    return buttons;
}

Buttons bot_play_tick(Bot *bot, const BotInput *inputs, int count, int *next)
{
    while (*next < count && inputs[*next].tick <= bot->world.tick)
        bot_apply(bot, inputs[(*next)++]);
    return bot_tick(bot);
}

void bot_coast(Bot *bot, int ticks, Effort *effort)
{
    for (; ticks > 0 && bot_is_playing(bot); ticks--, effort->steps++)
        bot_tick(bot);
}

static int button_moves(const Bot *bot, int ticks, Buttons unwanted, BotMove *moves)
{
    const World *world = &bot->world;
    const Player *player = &world->player;
    const Buttons ways[] = {button_of_way(player->facing), 0, button_of_way(-player->facing)};
    Buttons useful = outlook_buttons(world) & (Buttons) ~(unwanted | BUTTONS_SIDEWAYS);
    int count = 0;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        for (int bit = -1; bit < BUTTON_COUNT; bit++) {
            Buttons other = bit < 0 ? 0 : (Buttons)(1u << bit), buttons = ways[i] | other;
            if ((other && !(useful & other)) || buttons == bot->buttons)
                continue;
            Buttons pressed = buttons & (Buttons)~bot->buttons;
            moves[count++] = (BotMove){.kind = BOT_BUTTONS,
                                       .buttons = buttons,
                                       .ticks = (uint16_t)ticks,
                                       .cost = pressed & other ? OTHER_COST
                                               : pressed       ? STEER_COST
                                                               : 0};
        }
    }
    return count;
}

// Adds each pair of a steering move and another, and returns the new count.
static int add_chords(BotMove *moves, int singles)
{
    int count = singles;
    for (const BotMove *steer = moves; steer < moves + singles; steer++) {
        for (int i = 0; i < singles && is_steering(steer->action) && count < BOT_MAX_MOVES - 1;
             i++) {
            if (is_steering(moves[i].action))
                continue;
            moves[count] = moves[i];
            moves[count].chord = (BotChord){steer->kind, steer->action};
            moves[count++].cost += steer->cost;
        }
    }
    return count;
}

static int key_moves(const Bot *bot, Buttons unwanted, BotMove *moves)
{
    unsigned choices = controls_choices(&bot->controls, &bot->world), down = bot->keyboard.down;
    // Mashing a direction is quicker than waiting for it to repeat, but nobody plays that way.
    choices &= ~(down & STEERING_KEYS);
    // A jump just before landing is one of the ways of mistiming a jump just after.
    unwanted |= BUTTON_JUMP & ~outlook_buttons(&bot->world);
    // A terminal is slow to show that a timed key is up, so in the air that would change nothing.
    if (bot->device == DEVICE_TIMED_KEYS && !outlook_is_supported(&bot->world))
        down = 0;
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        BotMove move = {.kind = BOT_KEY_DOWN,
                        .action = (uint8_t)action,
                        .buttons = controls_buttons(action),
                        .ticks = BOT_PRESS_GAP_TICKS,
                        .cost = 2 * (is_steering(action) ? STEER_COST : OTHER_COST)};
        // Keys that press no button of their own, such as half steps, find no route sooner.
        if (choices & 1u << action && move.buttons && !(move.buttons & unwanted))
            moves[count++] = move;
        move.kind = BOT_KEY_UP;
        if (down & 1u << action)
            moves[count++] = move;
    }
    return bot->device == DEVICE_EXACT_KEYS ? add_chords(moves, count) : count;
}

int bot_moves(const Bot *bot, int ticks, Buttons unwanted, BotMove moves[BOT_MAX_MOVES])
{
    moves[0] = (BotMove){.kind = BOT_NOTHING, .ticks = (uint16_t)ticks};
    return 1 + (bot->device == DEVICE_BUTTONS ? button_moves(bot, ticks, unwanted, moves + 1)
                                              : key_moves(bot, unwanted, moves + 1));
}

bool bot_is_idle(const Bot *bot)
{
    return outlook_is_supported(&bot->world) &&
           (bot->device == DEVICE_BUTTONS
                ? !bot->buttons
                : !bot->keyboard.down && controls_at_rest(&bot->controls));
}
