#include "screens/play.h"

#include "core/body.h"
#include "core/terrain.h"
#include "format/level_text.h"
#include "game/attempt.h"
#include "screens/guide.h"
#include "screens/help.h"
#include "screens/hints.h"
#include "screens/pause.h"
#include "screens/play_view.h"
#include "screens/preferences.h"

enum { EXIT_TICKS = 40, RELOAD_CHECK_TICKS = 20 };

// Falling this far behind the clock, as when the process is stopped or starved, is a pause too.
// A tick is allowed a little more than its time, so that rare hiccups never add up.
enum { STALL_MS = 500, TICK_ALLOWANCE_MS = 18 };

typedef struct {
    Screen screen;
    PlayOptions options;
    Attempt attempt;
    bool is_settled; // the run has been saved and reported
    int exit_ticks;
    int spent_ticks, spent_deaths; // in the runs before this one
    int64_t last_tick_ms, behind_ms;
    Replay best; // for its ghost
    Crowd crowd;
    Hints hints;
    PauseChoice choice;
} Play;

static void begin(Play *play, App *app)
{
    const PlayOptions *options = &play->options;
    const Level *level = &options->stage->level;
    attempt_start(&play->attempt, app->store, level);
    if (options->from)
        attempt_place(&play->attempt, *options->from);
    if (options->trail)
        options->trail->count = 0;
    if (!options->is_trial && !options->rival)
        store_best_run(app->store, stage_identity(options->stage), &play->best);
    if (!options->is_trial && !options->is_private)
        crowd_join(app, &play->attempt, stage_title(options->stage));
    play->is_settled = false;
    play->exit_ticks = 0;
}

// As soon as a run is won or given up, so that a kill just after loses nothing.
static void settle(Play *play, App *app)
{
    if (play->is_settled)
        return;
    play->is_settled = true;
    const PlayOptions *options = &play->options;
    const Level *level = &options->stage->level;
    const Replay *run = &play->attempt.run;
    bool is_whole = !play->attempt.is_practice;
    PlayOutcome outcome = attempt_outcome(&play->attempt);
    outcome.spent_ticks = play->spent_ticks + outcome.result.ticks;
    outcome.spent_deaths = play->spent_deaths + outcome.result.deaths;
    if (is_whole && !options->is_trial && !options->is_unranked &&
        (outcome.result.won || outcome.result.deaths)) {
        outcome.before = store_record(app->store, stage_identity(options->stage));
        outcome.is_best = store_submit(app->store, level, options->stage->name, run);
    }
    if (outcome.result.won)
        hints_finish(&play->hints, app);
    last_win_free(&app->last_win);
    if (is_whole && outcome.result.won && !options->is_trial && !app->host)
        last_win_keep(&app->last_win, run, level, stage_title(options->stage));
    if (is_whole && options->recorder)
        recorder_offer(options->recorder, run, level, outcome.result.won);
    if (options->outcome)
        *options->outcome = outcome;
}

static void end(Screen *screen, App *app)
{
    Play *play = (Play *)screen;
    settle(play, app);
    play->spent_ticks += play->attempt.world.tick;
    play->spent_deaths += play->attempt.world.deaths;
    attempt_end(&play->attempt);
    replay_free(&play->best);
}

// Where there are lives, going back must be no way out of a fall.
static bool is_return_costly(const Play *play)
{
    const World *world = &play->attempt.world;
    return play->options.lives && !world->won && !world->player.dead_ticks &&
           !spot_equals(body_spot(&world->player.body), world->checkpoint);
}

static void charge_life(Play *play)
{
    play->spent_deaths++;
    hints_say(&play->hints, "Going back cost a life.");
}

static void start_over(Play *play, App *app)
{
    if (is_return_costly(play))
        charge_life(play);
    // Keys that are down stay down.
    Controls controls = play->attempt.controls;
    end(&play->screen, app);
    begin(play, app);
    if (preferences_keys_mode(app) == KEYS_EXACT)
        play->attempt.controls = controls;
}

static bool is_free(const World *world, Spot spot)
{
    return spot.y < world->level->height &&
           !tile_is(terrain_tile(world, spot.x, spot.y), TRAIT_SOLID | TRAIT_HAZARD | TRAIT_ENEMY);
}

// A new run, from the player's place if it is still free.
static void carry_over(Play *play, App *app, Level level)
{
    Stage *stage = play->options.stage;
    Spot spot = body_spot(&play->attempt.world.player.body);
    bool had_moved = !spot_equals(spot, stage->level.start);
    end(&play->screen, app);
    stage_replace(stage, level);
    begin(play, app);
    if (had_moved && is_free(&play->attempt.world, spot)) {
        attempt_place(&play->attempt, spot);
        // That may be over a pit, so a death goes back to the start.
        play->attempt.world.checkpoint = level.start;
    }
}

static void reload(Play *play, App *app)
{
    Stage *stage = play->options.stage;
    Faults faults = {0};
    Level level;
    if (!level_load(stage->path, stage->legend, &level, &faults)) {
        notice_show(&app->notice, app->now_ms, "%s", fault_text(&faults.list[0], stage->path).text);
        level_free(&level);
        return;
    }
    // Both point into the old level.
    play->hints.story = NULL;
    play->attempt.scene.sign = (Sign){0};
    if (level_identity(&level) == stage_identity(stage))
        stage_replace(stage, level);
    else
        carry_over(play, app, level);
    app->notice = (Notice){0};
    if (play->attempt.is_practice)
        hints_say(&play->hints, "Level reloaded. This is practice, until %s starts over.",
                  preferences_key(app, ACTION_START_OVER).text);
    else
        hints_say(&play->hints, "Level reloaded.");
}

// True if they, or the scene, call for a frame.
static bool follow_ghosts(Play *play, App *app)
{
    const Path *path = play->options.rival ? play->options.rival : &play->best.path;
    crowd_tick(&play->crowd, app, &play->attempt);
    if (!play->attempt.is_practice && (play->options.rival || app_setting(app, SETTING_GHOST)))
        crowd_add_recorded(&play->crowd, path, attempt_shown(&play->attempt)->tick, NULL);
    return crowd_needs_frame(&play->crowd, &play->attempt.scene);
}

// Whether pausing can still cost this run its record.
static bool minds_pauses(const Play *play)
{
    const Attempt *attempt = &play->attempt;
    return !play->options.is_trial && !attempt->is_practice && !attempt_is_assisted(attempt);
}

static void count_pause(Play *play)
{
    bool minded = minds_pauses(play);
    if (!attempt_pause(&play->attempt) || !minded)
        return;
    if (play->attempt.pauses == FREE_PAUSES)
        hints_say(&play->hints, "That was pause %d. One more makes this run assisted.",
                  FREE_PAUSES);
    else if (play->attempt.pauses > FREE_PAUSES)
        hints_say(&play->hints, "More than %d pauses: this run is assisted.", FREE_PAUSES);
}

static void count_stall(Play *play, int64_t now_ms)
{
    play->behind_ms += now_ms - play->last_tick_ms - TICK_ALLOWANCE_MS;
    play->last_tick_ms = now_ms;
    if (play->behind_ms >= STALL_MS)
        count_pause(play);
    if (play->behind_ms >= STALL_MS || play->behind_ms < 0)
        play->behind_ms = 0;
}

static int lives_left(const Play *play)
{
    return play->options.lives - play->spent_deaths - play->attempt.world.deaths;
}

static void tick(Screen *screen, App *app)
{
    Play *play = (Play *)screen;
    const World *world = &play->attempt.world;
    count_stall(play, app->now_ms);
    if (!world->won && world->tick % RELOAD_CHECK_TICKS == 0 &&
        stage_has_changed(play->options.stage))
        reload(play, app);
    if (play->options.trail && !world->won && world->tick % PATH_STRIDE_TICKS == 0)
        path_append(play->options.trail, body_corner(&world->player.body));
    const bool is_costly = is_return_costly(play);
    attempt_tick(&play->attempt, app_ahead_ms(app), app->now_ms);
    if (is_costly && world->events & EVENT_RESPAWN)
        charge_life(play);
    app->ring_bell |= attempt_is_audible(&play->attempt);
    hints_tick(&play->hints, app, &play->attempt);
    screen->is_still = !follow_ghosts(play, app);
    if (play->options.lives && lives_left(play) <= 0 && !world->player.dead_ticks) {
        app_close(app);
        return;
    }
    if (!world->won)
        return;
    settle(play, app);
    if (++play->exit_ticks == EXIT_TICKS)
        app_close(app);
}

static void pause_play(Play *play, App *app, bool wants_to_quit)
{
    count_pause(play);
    pause_open(app, (PauseOptions){.choice = &play->choice,
                                   .stage = play->options.stage,
                                   .leave = play->options.leave,
                                   .offers_map = play->options.wants_map != NULL,
                                   .pauses = minds_pauses(play) ? play->attempt.pauses : 0,
                                   .wants_to_quit = wants_to_quit});
}

static void command(Play *play, App *app, Action action)
{
    const Viewport *view = &play->attempt.scene.view;
    if (action == ACTION_QUIT)
        pause_play(play, app, true);
    else if (action == ACTION_PAUSE)
        pause_play(play, app, false);
    else if (action == ACTION_HELP)
        help_open(app);
    else if (action == ACTION_START_OVER)
        start_over(play, app);
    else if (action == ACTION_GUIDE && !play->attempt.world.won)
        guide_open(app, &play->attempt.world);
    else if (preferences_toggle(app, action, view) && action == ACTION_SOUND)
        hints_say(&play->hints, app_setting(app, SETTING_SOUND) ? "Sound on." : "Sound off.");
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Play *play = (Play *)screen;
    if (event->kind != INPUT_KEY)
        return;
    Action action = bindings_action(&app->bindings, event);
    play_view_key(&play->attempt, app, action, event->phase);
    if (event->phase == PHASE_RELEASE || event->phase == PHASE_REPEAT)
        return;
    if (play->options.is_trial && (action == ACTION_QUIT || event->key == K_ESCAPE))
        app_close(app);
    else
        command(play, app, action);
}

static void interrupt(Screen *screen, App *app)
{
    pause_play((Play *)screen, app, false);
}

static void resume(Screen *screen, App *app)
{
    Play *play = (Play *)screen;
    PauseChoice choice = play->choice;
    play->choice = PAUSE_RESUME;
    play->last_tick_ms = app->now_ms;
    count_pause(play);
    screen->speed_percent = app_setting(app, SETTING_SPEED_PERCENT);
    controls_let_go(&play->attempt.controls);
    if (choice == PAUSE_MAP)
        *play->options.wants_map = true;
    if (choice == PAUSE_LEAVE || choice == PAUSE_MAP)
        app_close(app);
    // A tape is played under one set of rules from its first tick.
    else if (choice == PAUSE_START_OVER ||
             play->attempt.run.no_harm != app_setting(app, SETTING_NO_HARM))
        start_over(play, app);
    else if (choice == PAUSE_CHECKPOINT)
        play_view_key(&play->attempt, app, ACTION_CHECKPOINT, PHASE_TYPED);
    else if (choice == PAUSE_GUIDE)
        command(play, app, ACTION_GUIDE);
}

static const char *tag_of(const Play *play, const App *app)
{
    if (play->options.is_trial)
        return "test";
    if (play->attempt.is_practice)
        return "practice";
    bool is_slowed = app_setting(app, SETTING_SPEED_PERCENT) < 100;
    return attempt_is_assisted(&play->attempt) || is_slowed ? "assist" : NULL;
}

typedef struct {
    char text[200];
} Caption;

// What matters most comes first, since a narrow window cuts the end.
static Caption caption_of(const Play *play)
{
    const PlayOptions *options = &play->options;
    const char *place = options->place ? options->place : "";
    Caption caption;
    if (options->lives)
        snprintf(caption.text, sizeof caption.text, "%d %s, %s", lives_left(play),
                 lives_left(play) == 1 ? "life" : "lives", place);
    else
        snprintf(caption.text, sizeof caption.text, "%s%s%.160s", place, *place ? ": " : "",
                 stage_title(options->stage));
    return caption;
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Play *play = (Play *)screen;
    HintLine help = hints_key_help(app, attempt_shown(&play->attempt), play->options.is_trial);
    Caption caption = caption_of(play);
    int clock_ticks = play->options.keeps_clock ? play->options.clock_ticks + play->spent_ticks : 0;
    play_view_draw(canvas, app, &play->attempt, &play->crowd,
                   (PlayCaptions){.title = caption.text,
                                  .clock_ticks = clock_ticks,
                                  .tag = tag_of(play, app),
                                  .help = help.text,
                                  .message = hints_message(&play->hints)});
}

static void finish(Screen *screen, App *app)
{
    end(screen, app);
    crowd_leave(app);
}

static const ScreenKind play_kind = {.input = input,
                                     .tick = tick,
                                     .draw = draw,
                                     .interrupt = interrupt,
                                     .resume = resume,
                                     .close = finish,
                                     .wants_releases = true};

bool play_open(App *app, PlayOptions options)
{
    Play *play = options.stage ? app_open(app, &play_kind, sizeof *play) : NULL;
    if (!play)
        return false;
    play->options = options;
    play->screen.ticking = true;
    play->screen.speed_percent = app_setting(app, SETTING_SPEED_PERCENT);
    play->hints.story = options.is_trial ? NULL : options.stage->level.story;
    if (options.greeting)
        hints_say(&play->hints, "%s", options.greeting);
    begin(play, app);
    return true;
}
