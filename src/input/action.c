#include "input/action.h"

#include <strings.h>

const ActionInfo action_table[ACTION_COUNT] = {
    [ACTION_LEFT] = {.name = "left", .help = "go left", .keys = {K_LEFT, 'a', 'h'}},
    [ACTION_RIGHT] = {.name = "right", .help = "go right", .keys = {K_RIGHT, 'd', 'l'}},
    [ACTION_JUMP] = {.name = "jump", .help = "jump", .keys = {' '}},
    [ACTION_SHORT_HOP] = {.name = "short-hop", .help = "short hop", .keys = {'c'}},
    [ACTION_CLIMB] = {.name = "climb", .help = "climb, or else jump", .keys = {K_UP, 'w', 'k'}},
    [ACTION_DOWN] = {.name = "down", .help = "brake, drop through", .keys = {K_DOWN, 's', 'j'}},
    [ACTION_DASH] = {.name = "dash", .help = "dash", .keys = {'e', 'v'}},
    [ACTION_BOMB] = {.name = "bomb", .help = "light a bomb", .keys = {'x'}},
    [ACTION_STEP_LEFT] = {.name = "step-left", .help = "half a step left", .keys = {','}},
    [ACTION_STEP_RIGHT] = {.name = "step-right", .help = "half a step right", .keys = {'.'}},
    [ACTION_CHECKPOINT] = {.name = "checkpoint", .help = "back to checkpoint", .keys = {'r'}},
    [ACTION_START_OVER] = {.name = "start-over", .help = "start over", .keys = {K_BACKSPACE}},
    [ACTION_PAUSE] = {.name = "pause", .help = "pause", .keys = {'p', K_ESCAPE}},
    [ACTION_QUIT] = {.name = "quit", .help = "quit (press twice)", .keys = {'q'}},
    [ACTION_HELP] = {.name = "help", .help = "help", .keys = {'?'}},
    [ACTION_STATS] = {.name = "stats", .help = "frame statistics", .keys = {'f'}},
    [ACTION_SOUND] = {.name = "sound", .help = "sound on or off", .keys = {'m'}},
    [ACTION_ZOOM] = {.name = "zoom", .help = "zoom", .keys = {'z'}},
    [ACTION_GUIDE] = {.name = "guide", .help = "show me the way", .keys = {'g'}},
};

Action action_named(const char *name)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (strcasecmp(name, action_table[action].name) == 0)
            return action;
    return ACTION_NONE;
}
