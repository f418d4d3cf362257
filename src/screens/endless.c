#include "screens/endless.h"

#include "generate/generate.h"
#include "screens/generating.h"
#include "screens/menu.h"
#include "screens/play.h"
#include "view/hud.h"
#include "view/ui.h"

#include <inttypes.h>

enum { LIVES = 3, PANEL_WIDTH = 50, PANEL_HEIGHT = 8, VALUE_COLUMN = 10 };

// The values of the player's best.
enum { BEST_LEVELS, BEST_SCORE, BEST_VALUE_COUNT };

// Named for the screen that is open above it.
typedef enum { AT_START, AT_GENERATING, AT_LEVEL, AT_END } Step;

typedef struct {
    Screen screen;
    uint64_t seed;
    Step step;
    Stage stage;
    PlayOutcome outcome;
    char place[32];

    // Of this game.
    int levels, score, ticks;
    bool is_assisted;
    int levels_to_beat;
} Endless;

static int best_value(const App *app, int which)
{
    const Best *best = store_best(app->store, "endless", BEST_MOST);
    return best && best->count == BEST_VALUE_COUNT ? best->values[which] : 0;
}

static void deal(Endless *endless, App *app)
{
    char seed[24], message[120];
    endless->seed = hash_mix(endless->seed, 1);
    snprintf(seed, sizeof seed, "%08" PRIx64, endless->seed >> 32);
    snprintf(message, sizeof message, "%sForking level %d...", endless->levels ? "Clear! " : "",
             endless->levels + 1);
    stage_replace(&endless->stage, (Level){0});
    endless->step = AT_GENERATING;
    generating_open(app, seed, min_int(endless->levels + 1, GENERATE_MAX_DIFFICULTY), message,
                    &endless->stage.level);
}

static void play(Endless *endless, App *app)
{
    char greeting[80];
    snprintf(endless->place, sizeof endless->place, "level %d", endless->levels + 1);
    snprintf(greeting, sizeof greeting, "%.28s.%s%s", stage_title(&endless->stage),
             endless->levels ? " Fresh lives." : "",
             endless->levels && endless->levels == endless->levels_to_beat
                 ? " Clear it for a new best!"
                 : "");
    endless->step = AT_LEVEL;
    play_open(app, (PlayOptions){.stage = &endless->stage,
                                 .outcome = &endless->outcome,
                                 .greeting = greeting,
                                 .place = endless->place,
                                 .leave = "End this game",
                                 .lives = LIVES,
                                 .is_unranked = true});
}

// The best is saved at each clear, so that a hang-up loses none. False if there was no clear.
static bool count_clear(Endless *endless, App *app)
{
    const PlayOutcome *outcome = &endless->outcome;
    if (endless->step != AT_LEVEL || !outcome->result.won)
        return false;
    endless->levels++;
    endless->score += outcome->result.score;
    endless->ticks += outcome->spent_ticks;
    endless->is_assisted |= !outcome->is_counted;
    int values[BEST_VALUE_COUNT] = {[BEST_LEVELS] = endless->levels, [BEST_SCORE] = endless->score};
    if (!endless->is_assisted && endless->levels > best_value(app, BEST_LEVELS))
        store_keep_best(app->store, &(Best){.name = "endless",
                                            .order = BEST_MOST,
                                            .values = values,
                                            .count = BEST_VALUE_COUNT});
    return true;
}

static void resume(Screen *screen, App *app)
{
    Endless *endless = (Endless *)screen;
    if (endless->step == AT_GENERATING && endless->stage.level.tiles)
        play(endless, app);
    else if (count_clear(endless, app))
        deal(endless, app);
    if (app->top == screen)
        endless->step = AT_END;
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Endless *endless = (Endless *)screen;
    // Not Space: a late jump must not begin another game.
    if (menu_is_key(event, K_ENTER)) {
        *endless = (Endless){.screen = *screen,
                             .seed = endless->seed,
                             .stage = endless->stage,
                             .levels_to_beat = best_value(app, BEST_LEVELS)};
        deal(endless, app);
    } else if (menu_key(event) == MENU_BACK) {
        app_close(app);
    }
}

static void draw_levels(Canvas *canvas, Spot at, const char *label, Ink ink, int levels, int score)
{
    canvas_print(canvas, at.x, at.y, UI_DIM, "%s", label);
    canvas_print(canvas, at.x + VALUE_COLUMN, at.y, ink, "%d level%s, %d points", levels,
                 plural(levels), score);
}

static void draw_end(const Endless *endless, const App *app, Canvas *canvas, Rect area)
{
    const bool is_best = best_value(app, BEST_LEVELS) > endless->levels_to_beat;
    canvas_print(canvas, area.x, area.y, UI_TITLE, "%s on level %d",
                 endless->outcome.spent_deaths >= LIVES ? "Segmentation fault" : "Interrupted",
                 endless->levels + 1);
    draw_levels(canvas, (Spot){area.x, area.y + 2}, "Cleared", UI_TEXT, endless->levels,
                endless->score);
    canvas_print(canvas, area.x, area.y + 3, UI_DIM, "Uptime");
    canvas_print(canvas, area.x + VALUE_COLUMN, area.y + 3, UI_TEXT, "%s",
                 hud_time(endless->ticks + endless->outcome.spent_ticks).text);
    menu_draw_cut(canvas, (Rect){area.x, area.y + 5, area.width, 1}, is_best ? UI_GOOD : UI_TEXT,
                  is_best                ? "A new best!"
                  : endless->is_assisted ? "Assisted games set no record."
                                         : "");
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Endless *endless = (const Endless *)screen;
    menu_draw_scenery(app, canvas, "volcano");
    Rect area = ui_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT, "Endless: while true; do hop; done");
    const int margin = area.width == PANEL_WIDTH; // a narrow window needs that row for the words
    area = (Rect){area.x + 1, area.y, area.width - 2, area.height};
    if (endless->step == AT_END)
        draw_end(endless, app, canvas, area);
    else
        menu_draw_cut(canvas, (Rect){area.x, area.y + margin, area.width, area.height - 1 - margin},
                      UI_TEXT,
                      "Level after level that nobody has seen, each harder than the last, and each "
                      "proven fair.\n\n"
                      "You have three lives on every one. Going back costs one, as a fall does.");
    if (best_value(app, BEST_LEVELS) > 0)
        draw_levels(canvas, (Spot){area.x, area.y + area.height - 1}, "Your best", UI_GOLD,
                    best_value(app, BEST_LEVELS), best_value(app, BEST_SCORE));
    menu_draw_help(canvas, endless->step == AT_END ? "[Enter] play again  [Esc] back"
                                                   : "[Enter] start  [Esc] back");
}

static void finish(Screen *screen, App *app)
{
    Endless *endless = (Endless *)screen;
    count_clear(endless, app);
    stage_free(&endless->stage);
}

static const ScreenKind endless_kind = {
    .input = input, .draw = draw, .resume = resume, .close = finish};

void endless_open(App *app, uint64_t seed)
{
    Endless *endless = app_open(app, &endless_kind, sizeof *endless);
    if (endless)
        endless->seed = seed;
}
