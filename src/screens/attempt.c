#include "screens/attempt.h"

enum { AUDIBLE_EVENTS = EVENT_JUMP | EVENT_COIN | EVENT_BIG_COIN | EVENT_DEATH };

static KeyTiming saved_timing(const App *app)
{
    return (KeyTiming){.delay_ms = app_setting(app, SETTING_KEY_DELAY_MS),
                       .interval_ms = app_setting(app, SETTING_KEY_INTERVAL_MS)};
}

void attempt_start(Attempt *attempt, const App *app, const Level *level)
{
    *attempt = (Attempt){.run.no_harm = app_setting(app, SETTING_NO_HARM)};
    world_start(&attempt->world, level, &attempt->journal);
    attempt->world.no_harm = attempt->run.no_harm;
    controls_set_timing(&attempt->controls, saved_timing(app));
    scene_start(&attempt->scene, &attempt->world);
}

void attempt_place(Attempt *attempt, Spot spot)
{
    attempt->is_practice = true;
    world_place(&attempt->world, spot);
    scene_start(&attempt->scene, &attempt->world);
}

void attempt_key(Attempt *attempt, const App *app, Action action, Phase phase)
{
    controls_key(&attempt->controls, action, phase, app->now_ms);
    // Exact keys are the advantage, so a run that had any is marked as such.
    if (action_steers(action) && attempt->run.keys != KEYS_EXACT)
        attempt->run.keys = app->reports_releases ? KEYS_EXACT : KEYS_TIMED;
}

void attempt_tick(Attempt *attempt, App *app)
{
    World *world = &attempt->world;
    Buttons buttons = controls_tick(&attempt->controls, footing_of(world), app->now_ms);
    if (!world->won) {
        attempt->is_practice |= !tape_append(&attempt->run.tape, buttons, 1);
        attempt->run.slowed |= app_setting(app, SETTING_SPEED_PERCENT) < 100;
    }
    world_step(world, buttons);
    scene_tick(&attempt->scene, world);
    if (world->events & EVENT_CHECKPOINT)
        attempt->deaths_at_checkpoint = world->deaths;
    app->ring_bell |= world->events & AUDIBLE_EVENTS && app_setting(app, SETTING_SOUND);
}

void attempt_end(Attempt *attempt, App *app)
{
    KeyTiming learned = controls_timing(&attempt->controls), saved = saved_timing(app);
    if (learned.delay_ms && learned.delay_ms != saved.delay_ms)
        store_set(app->store, SETTING_KEY_DELAY_MS, learned.delay_ms);
    if (learned.interval_ms && learned.interval_ms != saved.interval_ms)
        store_set(app->store, SETTING_KEY_INTERVAL_MS, learned.interval_ms);
    journal_free(&attempt->journal);
    replay_free(&attempt->run);
}
