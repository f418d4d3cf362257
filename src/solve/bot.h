// A world and the simulated input that plays it: either the buttons themselves, or keys that go
// through the game's own controls and clock.
//
//     Bot bot;
//     bot_start(&bot, &world, DEVICE_TIMED_KEYS);
//     for each tick:  bot_apply(&bot, each input that is due);  bot_tick(&bot);
#ifndef SOLVE_BOT_H
#define SOLVE_BOT_H

#include "core/outlook.h"
#include "input/keyboard.h"
#include "solve/effort.h"

#include <string.h>

enum {
    BOT_KEY_DELAY_MS = 500,
    BOT_KEY_INTERVAL_MS = 30,
    BOT_PRESS_GAP_TICKS = 9, // between inputs on keys, so at most seven a second
    BOT_MAX_MOVES = 32,
    BOT_VIA_TILES = 2, // coming this near to a via point passes it
};

typedef enum {
    DEVICE_BUTTONS,
    DEVICE_TIMED_KEYS, // a direction stays down until the next input; any other key is tapped
    DEVICE_EXACT_KEYS, // a key that acts while held stays down, with one for each hand
} BotDevice;

typedef enum { BOT_NOTHING, BOT_BUTTONS, BOT_KEY_DOWN, BOT_KEY_UP } BotInputKind;

// On exact keys, what the steering hand does at the same moment as the other.
typedef struct {
    uint8_t kind, action;
} BotChord;

typedef struct {
    int tick; // the input is made just before the step from this tick
    uint8_t kind;
    uint8_t action;
    BotChord chord;
    Buttons buttons;
    // Its window, once measured: by how many ticks it can be early or late and still work.
    uint8_t early_ticks, late_ticks;
    Spot at; // where the player then is
} BotInput;

typedef ARRAY(BotInput) BotInputs;

// Reverses the order of the inputs from `first` on.
void bot_inputs_reverse(BotInputs *inputs, int first);

// An input, if any, and the time until the next choice.
typedef struct {
    uint8_t kind, action;
    BotChord chord;
    Buttons buttons;
    uint16_t ticks;
    bool is_wait; // a deliberate pause, for something to change
    uint8_t cost; // in ticks, so that routes use few presses, as a person's do
} BotMove;

// It owns nothing: copy it freely.
typedef struct {
    uint8_t device;
    Buttons buttons; // with DEVICE_BUTTONS
    Keyboard keyboard;
    Controls controls;
    // While `compares_learned` is set, the same keys also go to controls that have learned the
    // keyboard, and `has_differed` notes if those ever give other buttons.
    bool compares_learned, has_differed;
    Controls learned;
    int via;         // how many of the level's via points are behind it
    bool may_regrow; // the level has tiles that grow back
    int change_tick; // when a tile last changed
    World world;     // last, so that bot_size can leave out its unused end
} Bot;

// With no key down, and nothing learned about the keyboard.
void bot_start(Bot *bot, const World *world, BotDevice device);

static inline size_t bot_size(const Bot *bot)
{
    return offsetof(Bot, world) + world_size(&bot->world);
}

// Quicker than an assignment, and reads no more than bot_size.
static inline void bot_copy(Bot *to, const Bot *from)
{
    memcpy(to, from, bot_size(from));
}

// Makes the input now, whatever its `tick`.
void bot_apply(Bot *bot, BotInput input);

// Takes one step, and returns its buttons.
Buttons bot_tick(Bot *bot);

// The same, after applying the inputs from `*next` on that are due, and moving `*next` past them.
Buttons bot_play_tick(Bot *bot, const BotInput *inputs, int count, int *next);

// Plays on with no new input.
void bot_coast(Bot *bot, int ticks, Effort *effort);

// Lists the moves that would do anything now, the likeliest first, and returns how many. The first
// does nothing for `ticks`. `unwanted` are buttons to leave alone.
int bot_moves(const Bot *bot, int ticks, Buttons unwanted, BotMove moves[BOT_MAX_MOVES]);

static inline bool bot_is_playing(const Bot *bot)
{
    return !bot->world.won && !bot->world.player.dead_ticks;
}

// An estimate of the time left in a boss fight; 0 unless one is on.
static inline int fight_ticks_left(const World *world)
{
    FightOutlook fight;
    return outlook_fight(world, &fight) && fight.is_on ? fight.ticks_left : 0;
}

// Whether the player has something to stand or hang on, and no input is in effect.
bool bot_is_idle(const Bot *bot);

#endif
