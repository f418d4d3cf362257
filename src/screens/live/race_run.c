#include "screens/live/race_run.h"

#include "screens/live/standings.h"
#include "screens/play_view.h"
#include "screens/preferences.h"
#include "view/ui.h"

enum {
    EXIT_TICKS = 40,
    GO_SHOWN_MS = 600,
    NOTE_MS = 2500,
    // A session that is held up loses no more than this; then its world is run on to the present.
    MOST_LOST_TICKS = TICKS_PER_SECOND,
    CATCH_UP_STEPS = 600, // in one tick
};

typedef struct {
    Screen screen;
    Heat *heat;
    Attempt attempt;
    Crowd crowd;
    bool has_started, is_settled;
    int exit_ticks;
    int count; // as shown: 3, 2, 1, 0 for "Go!", and then -1
    const char *note;
    int64_t note_until_ms;
} RaceRun;

static const char quit_note[] = "Press it again to give up.";

// A distant racer is told to go a round trip early, so that their first key meets the first tick.
static int64_t go_ms(const RaceRun *run, const App *app)
{
    return run->heat->race.start_ms - max_int(app->round_trip_ms, app_ahead_ms(app));
}

static int count_at(const RaceRun *run, const App *app)
{
    int64_t left_ms = go_ms(run, app) - app->now_ms;
    return left_ms > 0              ? (int)min_int64((left_ms + 999) / 1000, 3)
           : left_ms > -GO_SHOWN_MS ? 0
                                    : -1;
}

static void settle(RaceRun *run, App *app)
{
    if (run->is_settled)
        return;
    run->is_settled = true;
    Heat *heat = run->heat;
    const Level *level = run->attempt.world.level;
    const Replay *replay = &run->attempt.run;
    heat->outcome = attempt_outcome(&run->attempt);
    // A time is posted only as its buttons give it when they are played again.
    Result verified;
    if (run_tape(level, &replay->tape, false, NULL, NULL, &verified) && verified.won)
        race_finish(&heat->race, app->live, verified.ticks);
    if (heat->has_board && (heat->outcome.result.won || heat->outcome.result.deaths)) {
        heat->outcome.before = store_record(app->store, level_identity(level));
        heat->outcome.is_best = store_submit(app->store, level, heat->stage->name, replay);
    }
}

static void start(RaceRun *run, App *app)
{
    Heat *heat = run->heat;
    run->has_started = true;
    if (heat->race.count == 1)
        recorded_field_enter(&heat->recorded, &heat->race);
    live_enter(app->live, ACTIVITY_RACING, heat->race.id, stage_title(heat->stage), app->now_ms);
}

// Otherwise a stopped process or a tiny window would be a pause.
static void catch_up(RaceRun *run, const App *app)
{
    Attempt *attempt = &run->attempt;
    int64_t due_tick = (app->now_ms - run->heat->race.start_ms) * TICKS_PER_SECOND / 1000;
    int64_t steps = min_int64(due_tick - attempt->world.tick - MOST_LOST_TICKS, CATCH_UP_STEPS);
    if (steps > MOST_LOST_TICKS)
        controls_let_go(&attempt->controls);
    for (; steps > 0 && !attempt->world.won; steps--)
        attempt_tick(attempt, 0, app->now_ms);
}

static void step(RaceRun *run, App *app)
{
    Heat *heat = run->heat;
    Attempt *attempt = &run->attempt;
    catch_up(run, app);
    attempt_tick(attempt, app_ahead_ms(app), app->now_ms);
    app->ring_bell |= attempt_is_audible(attempt);
    app->live->self.headway = headway_of(&heat->headway, &attempt->world);
    crowd_tick(&run->crowd, app, attempt);
    recorded_field_run_to(&heat->recorded, &heat->race, &heat->headway, attempt->world.tick);
    recorded_field_add_ghosts(&heat->recorded, &run->crowd, attempt_shown(attempt)->tick);
    run->screen.is_still = !crowd_needs_frame(&run->crowd, &attempt->scene);
}

static void tick(Screen *screen, App *app)
{
    RaceRun *run = (RaceRun *)screen;
    Race *race = &run->heat->race;
    if (!run->has_started && app->now_ms >= race->start_ms)
        start(run, app);
    if (run->has_started) {
        step(run, app);
    } else {
        live_post(app->live, app->now_ms);
        screen->is_still = true;
    }
    int count = count_at(run, app);
    app->ring_bell |= count != run->count && count >= 0 && app_setting(app, SETTING_SOUND);
    if (race_follow(race, app->live, app->now_ms) || count != run->count || run->note)
        screen->is_still = false;
    run->count = count;
    if (app->now_ms >= run->note_until_ms)
        run->note = NULL;
    if (run->attempt.world.won)
        settle(run, app);
    if ((run->attempt.world.won && ++run->exit_ticks == EXIT_TICKS) ||
        !race_find(race, app->live->self.session))
        app_close(app);
}

static void say(RaceRun *run, const App *app, const char *note)
{
    run->note = note;
    run->note_until_ms = app->now_ms + NOTE_MS;
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    RaceRun *run = (RaceRun *)screen;
    if (event->kind != INPUT_KEY)
        return;
    Action action = bindings_action(&app->bindings, event);
    // A direction may be held ready; any other press would be kept, and act at the start.
    if (app->now_ms >= go_ms(run, app) || event->phase == PHASE_RELEASE || action == ACTION_LEFT ||
        action == ACTION_RIGHT)
        play_view_key(&run->attempt, app, action, event->phase);
    if (event->phase == PHASE_RELEASE || event->phase == PHASE_REPEAT)
        return;
    if (action == ACTION_QUIT && run->note == quit_note)
        app_close(app);
    else if (action == ACTION_QUIT)
        say(run, app, quit_note);
    else if (!preferences_toggle(app, action, &run->attempt.scene.view) &&
             action_is_command(action))
        say(run, app, "A race cannot be paused or started over.");
}

// The race goes on, but a key's release may never be heard.
static void interrupt(Screen *screen, App *app)
{
    (void)app;
    controls_let_go(&((RaceRun *)screen)->attempt.controls);
}

static void draw_count(Canvas *canvas, int count)
{
    enum { ROWS = 5, WIDTH = 17 };
    static const char *const signs[][ROWS] = {
        {" ####   ###   ##", "##     ## ##  ##", "## ##  ## ##  ##", "## ##  ## ##    ",
         " ####   ###   ##"},
        {"  ##  ", " ###  ", "  ##  ", "  ##  ", "######"},
        {"##### ", "    ##", " #### ", "##    ", "######"},
        {"##### ", "    ##", " #### ", "    ##", "##### "},
    };
    // "Go!" must not hide the way ahead in a small window.
    if (canvas->height < 4 * ROWS) {
        canvas_centre(canvas, 1, UI_SELECTED,
                      (const char *[]){" Go! ", " 1 ", " 2 ", " 3 "}[count]);
        return;
    }
    Rect frame = {(canvas->width - WIDTH - 5) / 2, 1, WIDTH + 5, ROWS + 2};
    ui_panel_at(canvas, frame, count ? "Get ready" : "Go!");
    for (int row = 0; row < ROWS; row++)
        canvas_centre(canvas, frame.y + 1 + row, count ? UI_TITLE : UI_GOOD, signs[count][row]);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    RaceRun *run = (RaceRun *)screen;
    Race *race = &run->heat->race;
    uint64_t session = app->live->self.session;
    const Racer *self = race_find(race, session);
    char place[24] = "race";
    if (self && run->has_started)
        snprintf(place, sizeof place, "%s of %d", standings_ordinal(race_place(race, self)),
                 race->count);
    play_view_draw(canvas, app, &run->attempt, &run->crowd,
                   (PlayCaptions){.title = stage_title(run->heat->stage),
                                  .tag = place,
                                  .message = run->note,
                                  .hides_sign = run->count >= 0});
    if (!run->note)
        standings_draw_row(canvas, race, session);
    if (run->count >= 0)
        draw_count(canvas, run->count);
}

static void finish(Screen *screen, App *app)
{
    RaceRun *run = (RaceRun *)screen;
    settle(run, app);
    attempt_end(&run->attempt);
}

static const ScreenKind race_run_kind = {.input = input,
                                         .tick = tick,
                                         .draw = draw,
                                         .interrupt = interrupt,
                                         .close = finish,
                                         .wants_releases = true};

bool race_run_open(App *app, Heat *heat)
{
    RaceRun *run = app_open(app, &race_run_kind, sizeof *run);
    if (!run)
        return false;
    run->screen.ticking = true;
    run->heat = heat;
    run->count = count_at(run, app);
    attempt_start(&run->attempt, app->store, &heat->stage->level);
    attempt_refuse_assists(&run->attempt);
    return true;
}
