#include "screens/live/crowd.h"

#include "live/broadcast.h"

enum {
    NAME_TILES = PRESENCE_NAME_SIZE / 4, // how far a name reaches from its ghost
    // Several ghosts would ask for a frame at every tick. They wait for a running hero's next.
    CROWD_FRAME_TICKS = 4,
};

void crowd_join(App *app, const Attempt *attempt, const char *title)
{
    if (!app->live)
        return;
    app->live->self.is_watchable = (uint8_t)app_setting(app, SETTING_WATCHABLE);
    broadcast_start(app->live, attempt->world.level, attempt->run.no_harm);
    live_enter(app->live, ACTIVITY_PLAYING, app->live->self.level, title, app->now_ms);
}

void crowd_leave(App *app)
{
    if (app->live)
        live_enter(app->live, ACTIVITY_MENUS, 0, "", app->now_ms);
}

void crowd_follow(Crowd *crowd, App *app, const Presence *hero, int ahead_ticks)
{
    company_follow(&crowd->company, app->live, hero, ahead_ticks, app->now_ms);
    crowd->ghost_count = crowd->company.count;
    for (int i = 0; i < crowd->ghost_count; i++)
        crowd->ghosts[i] = (Ghost){crowd->company.members[i].at, crowd->company.members[i].name};
}

void crowd_tick(Crowd *crowd, App *app, const Attempt *attempt)
{
    Live *live = app->live;
    crowd->ghost_count = 0;
    // Practice cannot be followed from its buttons.
    if (!live || !presence_is_in_run(&live->self) || attempt->is_practice)
        return;
    live->self.is_watchable = (uint8_t)app_setting(app, SETTING_WATCHABLE);
    broadcast_tick(live, &attempt->world, &attempt->run.tape, app->now_ms);
    crowd_follow(crowd, app, &live->self, attempt_shown(attempt)->tick - attempt->world.tick);
    if (live->self.activity != ACTIVITY_RACING && !app_setting(app, SETTING_GHOST))
        crowd->ghost_count = 0;
}

void crowd_add_recorded(Crowd *crowd, const Path *path, int tick, const char *name)
{
    if (tick < path->count * PATH_STRIDE_TICKS && crowd->ghost_count < MAX_GHOSTS)
        crowd->ghosts[crowd->ghost_count++] = (Ghost){path_at(path, tick), name};
}

// Of the ghosts in view, and the number of watchers.
static uint64_t hash_cells(const Crowd *crowd, const Viewport *view)
{
    Area seen = viewport_tiles(view);
    uint64_t hash = (uint64_t)crowd->company.watchers;
    for (int i = 0; i < crowd->ghost_count; i++) {
        Point at = crowd->ghosts[i].at;
        if (at.x < seen.left - NAME_TILES || at.x > seen.right + NAME_TILES)
            continue;
        Spot cell = ghost_cell(view, at);
        hash = hash_mix(hash_mix(hash, (uint64_t)cell.x), (uint64_t)cell.y);
    }
    return hash;
}

bool crowd_needs_frame(Crowd *crowd, const Scene *scene)
{
    uint64_t cells = hash_cells(crowd, &scene->view);
    bool may_wait = ++crowd->waited_ticks < CROWD_FRAME_TICKS && crowd->ghost_count > 1;
    if (scene->is_still && (cells == crowd->cells || may_wait))
        return false;
    crowd->cells = cells;
    crowd->waited_ticks = 0;
    return true;
}
