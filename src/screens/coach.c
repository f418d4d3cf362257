#include "screens/coach.h"

#include "format/print.h"
#include "screens/preferences.h"

#include <stdarg.h>
#include <string.h>

enum { MESSAGE_TICKS = 4 * TICKS_PER_SECOND, DEATHS_BEFORE_OFFER = 4 };

static const char brake_flag[] = "brake-taught";

void coach_say(Coach *coach, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(coach->message.text, sizeof coach->message.text, format, values);
    va_end(values);
    coach->ticks_left = MESSAGE_TICKS;
}

static void tell_story(Coach *coach)
{
    int length = (int)strcspn(coach->story, "\n");
    if (length > 0)
        coach_say(coach, "%.*s", length, coach->story);
    coach->story = coach->story[length] ? coach->story + length + 1 : NULL;
}

void coach_tick(Coach *coach, const App *app, const Attempt *attempt)
{
    const World *world = &attempt->world;
    coach->ticks_left = max_int(coach->ticks_left - 1, 0);
    int deaths_here = world->deaths - attempt->deaths_at_checkpoint;
    if (world->events & EVENT_DEATH && deaths_here >= DEATHS_BEFORE_OFFER) {
        coach_say(coach, "Stuck? Press %s to be shown the way from the checkpoint.",
                  preferences_key(app, ACTION_GUIDE).text);
    } else if (!coach->has_taught_brake && controls_run_is_guessed(&attempt->controls) &&
               !store_has_flag(app->store, brake_flag)) {
        coach->has_taught_brake = true;
        coach_say(coach, "After a jump you keep running. Press %s to brake.",
                  preferences_key(app, ACTION_DOWN).text);
    } else if (coach->ticks_left == 0 && coach->story) {
        tell_story(coach);
    }
}

void coach_finish(const Coach *coach, App *app)
{
    if (coach->has_taught_brake)
        store_set_flag(app->store, brake_flag);
}

const char *coach_message(const Coach *coach)
{
    return coach->ticks_left > 0 ? coach->message.text : NULL;
}

static void add_help(CoachLine *line, const App *app, Action action, const char *words)
{
    print_more(line->text, sizeof line->text, "  [%s] %s", preferences_key(app, action).text,
               words);
}

CoachLine coach_key_help(const App *app, const World *world, bool is_trial)
{
    CoachLine line;
    snprintf(line.text, sizeof line.text, "[%s %s] run", preferences_key(app, ACTION_LEFT).text,
             preferences_key(app, ACTION_RIGHT).text);
    add_help(&line, app, ACTION_JUMP, "jump");
    if (is_trial)
        add_help(&line, app, ACTION_QUIT, "back to the editor");
    if (world->progress.bombs > 0)
        add_help(&line, app, ACTION_BOMB, "bomb");
    add_help(&line, app, ACTION_DOWN, app->reports_releases ? "drop" : "brake");
    add_help(&line, app, ACTION_HELP, "help");
    add_help(&line, app, ACTION_PAUSE, "pause");
    add_help(&line, app, ACTION_CHECKPOINT, "retry");
    if (!is_trial)
        add_help(&line, app, ACTION_QUIT, "quit");
    return line;
}
