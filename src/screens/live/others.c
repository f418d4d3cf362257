#include "screens/live/others.h"

#include "host/host.h"

enum { REFRESH_MS = 1000 };

_Static_assert((int)LIVE_SEATS >= (int)MAX_SESSIONS, "every session needs a seat");

static void note_race(Others *others, const Presence *member)
{
    OpenRace *race = others->races;
    while (race < others->races + others->race_count && race->first->room != member->room)
        race++;
    if (race == others->races + others->race_count)
        others->races[others->race_count++] = (OpenRace){.first = member};
    race->racers++;
    if (member->joined_ms < race->first->joined_ms)
        race->first = member;
}

const Others *others_look(App *app)
{
    // Only the pages that people fill are ever touched.
    static Others others;
    others.count = others.race_count = 0;
    if (!app->live)
        return &others;
    // These change in screens that are opened from here.
    app->live->self.is_watchable = (uint8_t)app_setting(app, SETTING_WATCHABLE);
    live_set_player(app->live, app->host->member.number, app->host->member.name);
    others.count = live_others(app->live, others.people, app->now_ms);
    if (others.count)
        app->redraw_due_ms = app->now_ms + REFRESH_MS;
    for (int i = 0; i < others.count; i++)
        if (race_is_open(&others.people[i], app->now_ms))
            note_race(&others, &others.people[i]);
    return &others;
}
