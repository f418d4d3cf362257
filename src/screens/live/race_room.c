#include "screens/live/race_room.h"

#include "format/print.h"
#include "host/kept_level.h"
#include "host/listings.h"
#include "live/broadcast.h"
#include "screens/live/race_run.h"
#include "screens/live/spectate.h"
#include "screens/live/standings.h"
#include "screens/menu.h"
#include "screens/scores.h"
#include "view/ui.h"

enum { HEADING_ROWS = 2, FOOTER_ROWS = 3 };

typedef struct {
    Screen screen;
    Stage own_stage; // for a level that is not in the campaign
    Heat heat;
    bool is_over; // this session's run is, so it shows the result
    bool has_changed;
} RaceRoom;

static void enter(RaceRoom *room, App *app, uint64_t id)
{
    Heat *heat = &room->heat;
    room->is_over = false;
    room->has_changed = true;
    recorded_field_free(&heat->recorded);
    if (heat->has_board)
        recorded_field_load(&heat->recorded, app->host, &heat->stage->level);
    race_enter(&heat->race, app->live, id, &heat->stage->level, stage_title(heat->stage),
               app->now_ms);
}

static void tick(Screen *screen, App *app)
{
    RaceRoom *room = (RaceRoom *)screen;
    Race *race = &room->heat.race;
    live_post(app->live, app->now_ms);
    screen->is_still = !race_follow(race, app->live, app->now_ms) && !room->has_changed;
    room->has_changed = false;
    if (!race_find(race, app->live->self.session)) {
        if (race->count == RACE_MOST_RACERS)
            notice_show(&app->notice, app->now_ms, "That race is full.");
        app_close(app);
    } else if (!room->is_over && race->start_ms && !race_run_open(app, &room->heat)) {
        app_close(app);
    }
}

static void resume(Screen *screen, App *app)
{
    RaceRoom *room = (RaceRoom *)screen;
    Heat *heat = &room->heat;
    room->is_over = true;
    recorded_field_run_to(&heat->recorded, &heat->race, &heat->headway, TAPE_MAX_TICKS);
    live_enter(app->live, ACTIVITY_FINISHED, heat->race.id, stage_title(heat->stage), app->now_ms);
    heat->race.search_due_ms = 0;
    race_follow(&heat->race, app->live, app->now_ms);
}

// The first of those who are still racing and can be watched.
static bool find_runner(const Race *race, App *app, Presence *runner)
{
    for (const Racer *racer = race->racers; racer < race->racers + race->count; racer++)
        if (racer->session && racer->state == RACER_GOING &&
            live_read(app->live, racer->seat, runner, app->now_ms) &&
            runner->activity == ACTIVITY_RACING && runner->is_watchable)
            return true;
    return false;
}

// Space is no choice here: a racer may still be jumping with it.
static void input(Screen *screen, App *app, const InputEvent *event)
{
    RaceRoom *room = (RaceRoom *)screen;
    Race *race = &room->heat.race;
    Presence runner;
    room->has_changed = true;
    if (menu_key(event) == MENU_BACK)
        app_close(app);
    else if (menu_is_key(event, K_ENTER) && room->is_over)
        enter(room, app, race_rematch_id(race, app->live, app->now_ms));
    else if (menu_is_key(event, K_ENTER))
        race_start_countdown(race, app->live, app->now_ms);
    else if (menu_is_key(event, 'v') && room->is_over && find_runner(race, app, &runner))
        spectate_open(app, &runner);
}

static void draw_gathering(const Heat *heat, const App *app, Canvas *canvas, Rect field,
                           Rect footer)
{
    const Race *race = &heat->race;
    const int first = standings_first_shown(race, app->live->self.session, field.height);
    for (int i = first; i < min_int(RACE_MOST_RACERS, first + field.height); i++) {
        const int y = field.y + i - first;
        bool is_self = i < race->count && race->racers[i].session == app->live->self.session;
        int x = canvas_print(canvas, field.x, y, UI_DIM, "%c %d  ", is_self ? '>' : ' ', i + 1);
        canvas_text(canvas, x, y, PRESENCE_NAME_SIZE, i < race->count ? UI_GOOD : UI_DIM,
                    i < race->count ? race->racers[i].name : "-");
    }
    char words[160] = "Anyone on this host can enter.";
    if (race->count > 1)
        snprintf(words, sizeof words, "Any of you can start it.");
    else if (heat->recorded.count)
        print_more(words, sizeof words, "\nAlone, you race recorded runs (*).");
    ui_wrap(canvas, footer, UI_TEXT, words);
    menu_draw_help(canvas, "[Enter] start the countdown  [Esc] leave");
}

static void draw_result(Heat *heat, App *app, Canvas *canvas, Rect field, Rect footer)
{
    Race *race = &heat->race;
    Presence runner;
    standings_draw_table(canvas, field, race, app->live->self.session);
    const Racer *self = race_find(race, app->live->self.session);
    char verdict[40] = "You did not finish.";
    if (self && self->state == RACER_FINISHED && race_place(race, self) == 1 && race->count > 1)
        snprintf(verdict, sizeof verdict, "You win the race!");
    else if (self && self->state == RACER_FINISHED)
        snprintf(verdict, sizeof verdict, "You came %s of %d.",
                 standings_ordinal(race_place(race, self)), race->count);
    canvas_text(canvas, footer.x, footer.y, footer.width, UI_KEY, verdict);
    if (heat->has_board && heat->outcome.result.won)
        canvas_text(canvas, footer.x, footer.y + 1, footer.width,
                    heat->outcome.is_best ? UI_GOOD : UI_TEXT, scores_remark(&heat->outcome).text);
    menu_draw_help(canvas, find_runner(race, app, &runner)
                               ? "[Enter] rematch  [v] watch the rest  [Esc] leave"
                               : "[Enter] rematch  [Esc] leave");
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    RaceRoom *room = (RaceRoom *)screen;
    Heat *heat = &room->heat;
    menu_draw_scenery(app, canvas, heat->stage->level.theme);
    Rect area = ui_panel(canvas, STANDINGS_WIDTH, HEADING_ROWS + RACE_MOST_RACERS + FOOTER_ROWS,
                         room->is_over ? "Result" : "Race");
    canvas_text(canvas, area.x + 2, area.y, area.width - 2, UI_TITLE, stage_title(heat->stage));
    Rect field = {area.x, area.y + HEADING_ROWS, area.width,
                  area.height - HEADING_ROWS - FOOTER_ROWS};
    Rect footer = {area.x + 2, field.y + field.height + 1, area.width - 2, FOOTER_ROWS - 1};
    if (room->is_over)
        draw_result(heat, app, canvas, field, footer);
    else
        draw_gathering(heat, app, canvas, field, footer);
}

static void finish(Screen *screen, App *app)
{
    RaceRoom *room = (RaceRoom *)screen;
    crowd_leave(app);
    recorded_field_free(&room->heat.recorded);
    headway_free(&room->heat.headway);
    stage_free(&room->own_stage);
}

static const ScreenKind room_kind = {
    .input = input, .tick = tick, .draw = draw, .resume = resume, .close = finish};

static bool has_board(const Host *host, uint64_t identity)
{
    Listings listings;
    listings_load(host, &listings);
    bool is_listed = catalogue_with_identity(&listings.catalogue, identity) != NULL;
    listings_free(&listings);
    return is_listed;
}

static Stage *campaign_stage(App *app, uint64_t identity)
{
    for (int i = 0; i < app->campaign.stage_count; i++)
        if (campaign_summary(&app->campaign, i).identity == identity)
            return campaign_load_stage(&app->campaign, i);
    return NULL;
}

// Takes over `level`, which may be empty if the campaign has one of that identity.
static void open_on(App *app, uint64_t identity, Level *level, uint64_t id)
{
    RaceRoom *room = app_open(app, &room_kind, sizeof *room);
    if (!room)
        return;
    Heat *heat = &room->heat;
    room->screen.ticking = true;
    room->own_stage.level = *level;
    *level = (Level){0};
    // The campaign's own has the name that a clear is saved under.
    heat->stage = campaign_stage(app, identity);
    if (!heat->stage)
        heat->stage = &room->own_stage;
    heat->has_board = has_board(app->host, identity);
    if (heat->stage->level.tiles && headway_build(&heat->headway, &heat->stage->level))
        enter(room, app, id);
    else
        app_close(app);
}

void race_room_open(App *app, uint64_t identity)
{
    Level level = {0};
    if (campaign_stage(app, identity) || kept_level_load(app->host->folder, identity, &level))
        open_on(app, identity, &level, race_new_id(app->live, app->now_ms));
    else
        notice_show(&app->notice, app->now_ms, "That level cannot be read.");
    level_free(&level);
}

void race_room_open_fresh(App *app, Level *level)
{
    open_on(app, level_identity(level), level, race_new_id(app->live, app->now_ms));
}

void race_room_enter(App *app, const Presence *member)
{
    Presence now;
    Level level = {0};
    if (!live_read(app->live, member->seat, &now, app->now_ms) || now.room != member->room ||
        !race_is_open(&now, app->now_ms))
        notice_show(&app->notice, app->now_ms, "That race has started, or been called off.");
    else if (!broadcast_load_level(app->live, &now, &level))
        notice_show(&app->notice, app->now_ms, "That race's level cannot be read.");
    else
        open_on(app, level_identity(&level), &level, now.room);
    level_free(&level);
}
