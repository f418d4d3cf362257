#include "screens/key_cues.h"

#include "screens/preferences.h"
#include "view/ui.h"

enum {
    LIT_TICKS = 15,  // long enough to read a tap
    HOLD_TICKS = 30, // a direction that is down for longer must be held
    MOST_COMING = 4,
};

static void draw_keys_down(const App *app, Canvas *canvas, int x, int y, const World *world)
{
    // A guessed run pushes at a ledge that exact keys would run off.
    bool is_held_back = world->held & BUTTON_CAREFUL && world->player.blocked;
    x = canvas_print(canvas, x, y, UI_TEXT, "Hold: ");
    for (Action action = 0; action_steers(action) && !is_held_back; action++)
        if (world->held & controls_buttons(action) && action != ACTION_SHORT_HOP)
            x = 1 +
                canvas_print(canvas, x, y, UI_SELECTED, " %s ", preferences_key(app, action).text);
}

// A direction stays down until the next input.
static int ticks_down(const BotInputs *typed, int index)
{
    const BotInput *input = &typed->items[index];
    if (input->kind != BOT_KEY_DOWN ||
        (input->action != ACTION_LEFT && input->action != ACTION_RIGHT))
        return 0;
    return index + 1 < typed->count ? input[1].tick - input->tick : INT16_MAX;
}

static int draw_cue(const App *app, Canvas *canvas, int x, int y, Ink ink, const BotInputs *typed,
                    int index)
{
    const BotInput *input = &typed->items[index];
    if (input->kind == BOT_KEY_UP)
        return 1 + canvas_print(canvas, x, y, ink, " let go ");
    return 1 + canvas_print(canvas, x, y, ink, " %s%s ",
                            ticks_down(typed, index) > HOLD_TICKS ? "hold " : "",
                            preferences_key(app, input->action).text);
}

void key_cues_draw(const App *app, Canvas *canvas, int x, int y, const World *world,
                   const BotInputs *typed)
{
    enum { NOW_COLUMNS = 14 }; // so that the keys to come keep their place
    if (!typed || preferences_keys_mode(app) == KEYS_EXACT) {
        draw_keys_down(app, canvas, x, y, world);
        return;
    }
    int next = 0;
    while (next < typed->count && typed->items[next].tick < world->tick)
        next++;
    x = canvas_print(canvas, x, y, UI_TEXT, "Press: ");
    if (next > 0 && world->tick - typed->items[next - 1].tick <=
                        max_int(LIT_TICKS, ticks_down(typed, next - 1)))
        draw_cue(app, canvas, x, y, UI_SELECTED, typed, next - 1);
    x += NOW_COLUMNS;
    if (next == typed->count || x + NOW_COLUMNS > canvas->width)
        return;
    x = canvas_print(canvas, x, y, UI_DIM, "then");
    for (int i = next; i < min_int(next + MOST_COMING, typed->count); i++)
        x = draw_cue(app, canvas, x, y, i == next ? UI_KEY : UI_DIM, typed, i);
}
