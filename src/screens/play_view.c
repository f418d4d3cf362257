#include "screens/play_view.h"

#include "screens/preferences.h"
#include "screens/sign_keys.h"
#include "view/hud.h"

void play_view_key(Attempt *attempt, const App *app, Action action, Phase phase)
{
    controls_choose(&attempt->controls, preferences_key_choice(app));
    attempt_key(attempt, action, phase, preferences_keys_mode(app), app->now_ms);
}

void play_view_draw(Canvas *canvas, const App *app, Attempt *attempt, const Crowd *crowd,
                    PlayCaptions captions)
{
    const World *world = attempt_shown(attempt);
    Rect area = hud_play_area(canvas);
    SceneOptions look = preferences_scene(app, area);
    look.ghosts = crowd->ghosts;
    look.ghost_count = crowd->ghost_count;
    look.guess.runs_on = controls_runs_on(&attempt->controls);
    look.guess.leans = controls_leans(&attempt->controls);
    scene_draw(&attempt->scene, world, canvas, area, look);
    if (!captions.hides_sign)
        sign_keys_draw(&attempt->scene, canvas, world, &app->bindings);

    char audience[24];
    snprintf(audience, sizeof audience, "%d watching", crowd->company.watchers);
    Hud hud = hud_of(world);
    hud.ticks += captions.clock_ticks;
    hud.title = captions.title;
    hud.tag = captions.tag ? captions.tag : crowd->company.watchers ? audience : NULL;
    hud.detail = look.detail;
    hud.help = captions.help;
    hud.message = captions.message;
    hud_draw(canvas, &hud);
}
