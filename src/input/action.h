// What a key can do in play. One table makes the default keys, the help and the settings file.
#ifndef INPUT_ACTION_H
#define INPUT_ACTION_H

#include "input/event.h"

// The order matters: see action_steers, action_is_command and PLAY_ACTION_COUNT.
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_SHORT_HOP,
    ACTION_CLIMB,
    ACTION_DOWN,
    ACTION_DASH,
    ACTION_BOMB,
    ACTION_STEP_LEFT,
    ACTION_STEP_RIGHT,
    ACTION_CHECKPOINT,
    ACTION_START_OVER,
    ACTION_PAUSE,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_STATS,
    ACTION_SOUND,
    ACTION_ZOOM,
    ACTION_GUIDE,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

enum { MAX_KEYS_PER_ACTION = 5 };

typedef struct {
    const char *name; // in the settings file, such as "short-hop"
    const char *help;
    Key keys[MAX_KEYS_PER_ACTION]; // the defaults; unused places are 0
} ActionInfo;

extern const ActionInfo action_table[ACTION_COUNT];

// Whether it moves the player or lights a bomb.
static inline bool action_steers(Action action)
{
    return action < ACTION_CHECKPOINT;
}

// Whether it opens, closes or switches something, which a held key would do over and over.
static inline bool action_is_command(Action action)
{
    return action >= ACTION_PAUSE && action != ACTION_NONE;
}

// In any letter case; ACTION_NONE if there is none.
Action action_named(const char *name);

#endif
