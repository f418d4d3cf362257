#include "screens/hints.h"

#include "format/print.h"
#include "screens/preferences.h"

#include <stdarg.h>
#include <string.h>

enum { MESSAGE_TICKS = 4 * TICKS_PER_SECOND, DEATHS_BEFORE_OFFER = 4 };

static const char brake_flag[] = "brake-taught";

void hints_say(Hints *hints, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(hints->message.text, sizeof hints->message.text, format, values);
    va_end(values);
    hints->ticks_left = MESSAGE_TICKS;
}

static void tell_story(Hints *hints)
{
    int length = (int)strcspn(hints->story, "\n");
    if (length > 0)
        hints_say(hints, "%.*s", length, hints->story);
    hints->story = hints->story[length] ? hints->story + length + 1 : NULL;
}

void hints_tick(Hints *hints, const App *app, const Attempt *attempt)
{
    const World *world = &attempt->world;
    hints->ticks_left = max_int(hints->ticks_left - 1, 0);
    int deaths_here = world->deaths - attempt->deaths_at_checkpoint;
    if (world->events & EVENT_DEATH && deaths_here >= DEATHS_BEFORE_OFFER) {
        hints_say(hints, "Stuck? Press %s to be shown the way from the checkpoint.",
                  preferences_key(app, ACTION_GUIDE).text);
    } else if (!hints->has_taught_brake && controls_runs_on(&attempt->controls) &&
               !store_has_flag(app->store, brake_flag)) {
        hints->has_taught_brake = true;
        hints_say(hints, "After a jump you keep running. Press %s to brake.",
                  preferences_key(app, ACTION_DOWN).text);
    } else if (hints->ticks_left == 0 && hints->story) {
        tell_story(hints);
    }
}

void hints_finish(const Hints *hints, App *app)
{
    if (hints->has_taught_brake)
        store_set_flag(app->store, brake_flag);
}

const char *hints_message(const Hints *hints)
{
    return hints->ticks_left > 0 ? hints->message.text : NULL;
}

static void add_help(HintLine *line, const App *app, Action action, const char *words)
{
    print_more(line->text, sizeof line->text, "  [%s] %s", preferences_key(app, action).text,
               words);
}

HintLine hints_key_help(const App *app, const World *world, bool is_trial)
{
    HintLine line;
    snprintf(line.text, sizeof line.text, "[%s %s] run", preferences_key(app, ACTION_LEFT).text,
             preferences_key(app, ACTION_RIGHT).text);
    add_help(&line, app, ACTION_JUMP, "jump");
    if (is_trial)
        add_help(&line, app, ACTION_QUIT, "back to the editor");
    if (world->progress.bombs > 0)
        add_help(&line, app, ACTION_BOMB, "bomb");
    add_help(&line, app, ACTION_DOWN, preferences_keys_mode(app) == KEYS_EXACT ? "drop" : "brake");
    add_help(&line, app, ACTION_HELP, "help");
    add_help(&line, app, ACTION_PAUSE, "pause");
    add_help(&line, app, ACTION_CHECKPOINT, "retry");
    if (!is_trial)
        add_help(&line, app, ACTION_QUIT, "quit");
    return line;
}
