#include "screens/watch.h"

#include "screens/key_cues.h"
#include "screens/menu.h"
#include "screens/playback.h"
#include "screens/preferences.h"
#include "view/hud.h"
#include "view/ui.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, NORMAL_SPEED = 2 };

static const int speed_percents[] = {25, 50, 100, 200, 400, 800};

typedef struct {
    Screen screen;
    Playback playback;
    Scene scene;
    const char *tag;
    int speed;
    bool is_guide;
    const BotInputs *typed;
} Watch;

static bool is_at_end(const Watch *watch)
{
    return watch->playback.tick == watch->playback.length_ticks;
}

static void step(Watch *watch)
{
    if (is_at_end(watch))
        return;
    playback_seek(&watch->playback, watch->playback.tick + 1);
    scene_tick(&watch->scene, &watch->playback.world);
}

static void seek(Watch *watch, int tick)
{
    playback_seek(&watch->playback, tick);
    scene_start(&watch->scene, &watch->playback.world);
}

static void tick(Screen *screen, App *app)
{
    (void)app;
    Watch *watch = (Watch *)screen;
    // Faster than life takes more steps a tick, not more frames.
    for (int done = 0; done < speed_percents[watch->speed]; done += 100)
        step(watch);
    screen->ticking = !is_at_end(watch);
}

static void change_speed(Watch *watch, int change)
{
    watch->speed = clamp_int(watch->speed + change, 0, COUNT_OF(speed_percents) - 1);
    watch->screen.speed_percent = min_int(speed_percents[watch->speed], 100);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Watch *watch = (Watch *)screen;
    const Playback *playback = &watch->playback;
    MenuKey key = menu_key(event);
    uint32_t typed = event->kind == INPUT_KEY ? event->text : 0;
    if (key == MENU_BACK) {
        app_close(app);
    } else if (key == MENU_CHOOSE || menu_is_key(event, 'p')) {
        screen->ticking = !screen->ticking;
        if (is_at_end(watch))
            seek(watch, 0);
    } else if (key == MENU_LEFT || key == MENU_RIGHT) {
        seek(watch, playback->tick + (key == MENU_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (key == MENU_UP || typed == '+' || typed == '=') {
        change_speed(watch, 1);
    } else if (key == MENU_DOWN || typed == '-') {
        change_speed(watch, -1);
    } else if (typed == '.' || typed == ',') {
        screen->ticking = false;
        if (typed == '.')
            step(watch);
        else
            seek(watch, playback->tick - 1);
    } else if (typed >= '0' && typed <= '9') {
        seek(watch, playback->length_ticks * (int)(typed - '0') / 10);
    } else if (menu_is_key(event, K_HOME) || menu_is_key(event, K_END)) {
        seek(watch, event->key == K_HOME ? 0 : playback->length_ticks);
    } else if (event->phase != PHASE_REPEAT) {
        preferences_toggle(app, bindings_action(&app->bindings, event), &watch->scene.view);
    }
}

static const char *state_of(const Watch *watch)
{
    if (is_at_end(watch))
        return watch->playback.world.won ? "won" : "end";
    return watch->screen.ticking ? "playing" : "paused";
}

static void draw_status(const Watch *watch, const App *app, Canvas *canvas, int y)
{
    const Playback *playback = &watch->playback;
    canvas_fill(canvas, 0, y, canvas->width, 1, ' ', UI_TEXT);
    canvas_print(canvas, 1, y, UI_TITLE, "%-7s %gx", state_of(watch),
                 speed_percents[watch->speed] / 100.0);
    if (watch->is_guide) {
        key_cues_draw(app, canvas, 15, y, &playback->world, watch->typed);
        return;
    }
    int x = canvas_print(canvas, 15, y, UI_TEXT, "tick %d/%d  ", playback->tick,
                         playback->length_ticks);
    if (playback->is_path_only) {
        canvas_print(canvas, x, y, UI_DIM, "made under other rules: its path only");
        return;
    }
    for (int bit = 0; bit < BUTTON_COUNT; bit++)
        if (playback->world.held & 1 << bit)
            x = 1 + canvas_print(canvas, x, y, UI_SELECTED, " %s ", button_names[bit]);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Watch *watch = (Watch *)screen;
    const World *world = &watch->playback.world;
    Rect area = hud_play_area(canvas);
    area.height = max_int(area.height - 1, 0);
    SceneOptions look = preferences_scene(app, area);
    scene_draw(&watch->scene, world, canvas, area, look);
    draw_status(watch, app, canvas, area.y + area.height);

    Hud hud = hud_of(world);
    hud.tag = watch->tag;
    hud.detail = look.detail;
    hud.help = "[Space] pause  [q] leave  [Left Right] seek  [, .] step  [Up Down] speed  "
               "[0-9] jump to";
    hud_draw(canvas, &hud);
}

static void interrupt(Screen *screen, App *app)
{
    (void)app;
    screen->ticking = false;
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    scene_free(&((Watch *)screen)->scene);
    playback_free(&((Watch *)screen)->playback);
}

static const ScreenKind watch_kind = {
    .input = input, .tick = tick, .draw = draw, .interrupt = interrupt, .close = finish};

bool watch_open(App *app, const Level *level, const Replay *replay, const World *from,
                const char *tag)
{
    Watch *watch = app_open(app, &watch_kind, sizeof *watch);
    if (!watch)
        return false;
    if (!playback_start(&watch->playback, level, replay, from)) {
        app_close(app);
        return false;
    }
    watch->screen.ticking = true;
    watch->tag = tag;
    watch->speed = NORMAL_SPEED;
    seek(watch, 0);
    return true;
}

bool watch_open_guide(App *app, const Replay *route, const World *from, const BotInputs *typed)
{
    if (!watch_open(app, from->level, route, from, "the way"))
        return false;
    Watch *watch = (Watch *)app->top;
    watch->is_guide = true;
    watch->typed = typed;
    return true;
}
