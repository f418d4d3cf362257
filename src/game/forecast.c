#include "game/forecast.h"

#include "core/body.h"
#include "core/terrain.h"

#include <math.h>
#include <string.h>

enum {
    // The lead follows a changing link by one tick in so many, which is too little to see.
    LEAD_CHANGE_TICKS = 8,
    // After a hold, the picture takes this many steps a tick until it is ahead again.
    CATCH_UP_STEPS = 3,
    // An event that was shown may come true this much later than guessed, and not be shown again.
    EVENT_PATIENCE_TICKS = 20,
    FINAL_EVENTS = EVENT_DEATH | EVENT_WIN,
};

// No change of keys parts two futures further than this; the player was put there.
#define FURTHEST_EASE_TILES 11.0
#define EASE_SPEED RUN_SPEED // sideways; any faster, and a turn would look like a snap
#define EASE_STEP_TILES 0.25 // thinner than any wall
#define UNSEEN_TILES 0.05    // an error too small to ease
#define WALL_LEEWAY_TILES 0.05

// ---- The lead

static void follow_link(Forecast *forecast, const World *world, ForecastClock clock)
{
    double wanted = min_int(clock.ahead_ms, FORECAST_MOST_MS) / 1000.0 * TICKS_PER_SECOND *
                    clock.speed_percent / 100;
    double short_by = wanted - forecast->lead_ticks;
    forecast->lead_wait_ticks -= forecast->lead_wait_ticks > 0;
    // A game that opens straight into a level learns its link only now.
    if (short_by > 1 && world->tick <= TICKS_PER_SECOND) {
        forecast->lead_ticks = floor_int(wanted + 0.5);
    } else if (fabs(short_by) > 0.75 && !forecast->lead_wait_ticks) {
        // Over a half, so that a round trip between two ticks does not make it waver.
        forecast->lead_ticks += short_by > 0 ? 1 : -1;
        forecast->lead_wait_ticks = LEAD_CHANGE_TICKS;
    }
}

// ---- Stepping the copy

// What the copy did on its way.
typedef struct {
    uint8_t event_counts[FORECAST_EVENT_KINDS];
    Point at_last_shown; // its player, at the tick that was last shown
    bool was_stopped;
} Guess;

// Forgets the last copy's changes, and takes in the true ones.
static bool follow_journal(Forecast *forecast, const Journal *from)
{
    forecast->journal.count = forecast->true_entries;
    bool is_copied = journal_copy(&forecast->journal, from);
    forecast->true_entries = forecast->journal.count;
    return is_copied;
}

static Guess step_ahead(World *copy, Controls controls, int to_tick, int last_shown_tick,
                        ForecastClock clock)
{
    Guess guess = {.at_last_shown = body_corner(&copy->player.body)};
    int64_t now_ms = clock.now_ms;
    for (int step = 1; copy->tick < to_tick && !copy->won; step++) {
        typing_keep_holding(&controls.typing, now_ms);
        now_ms = clock.now_ms + step * 1000 * 100 / (TICKS_PER_SECOND * clock.speed_percent);
        World next;
        world_copy(&next, copy);
        world_step(&next, controls_tick(&controls, copy, now_ms));
        guess.was_stopped = next.events & FINAL_EVENTS;
        if (guess.was_stopped)
            break;
        world_copy(copy, &next);
        for (unsigned kind = 0, events = copy->events; events; kind++, events >>= 1)
            guess.event_counts[kind] += events & 1;
        if (copy->tick <= last_shown_tick)
            guess.at_last_shown = body_corner(&copy->player.body);
    }
    return guess;
}

// ---- Events

// Those that are true or expected, and have not been shown.
static unsigned take_new_events(Forecast *forecast, unsigned true_events, const Guess *guess)
{
    unsigned events = 0;
    for (int kind = 0; kind < FORECAST_EVENT_KINDS; kind++) {
        EarlyEvents *early = &forecast->early[kind];
        int is_true = true_events >> kind & 1, expected = guess->event_counts[kind];
        if (is_true + expected > early->count)
            events |= 1u << kind;
        int awaited = early->count - is_true;
        if (awaited > expected && ++early->doubted_ticks < EVENT_PATIENCE_TICKS)
            early->count = (uint8_t)awaited;
        else
            *early = (EarlyEvents){.count = (uint8_t)expected};
    }
    return events;
}

// ---- Easing

// A slope's tile is half air, and easing along one must not catch on it.
static bool is_in_wall(const World *world, Point corner)
{
    Box box = body_box(&(Body){.x = corner.x, .y = corner.y});
    FOR_EACH_TILE (x, y, box_area(box_grown(box, -WALL_LEEWAY_TILES, -WALL_LEEWAY_TILES))) {
        Tile tile = terrain_tile_with(world, x, y, TRAIT_SOLID);
        if (tile != TILE_AIR && !tile_is(tile, TRAIT_SLOPE))
            return true;
    }
    return false;
}

static double toward(double from, double to)
{
    return fabs(to - from) <= EASE_STEP_TILES ? to : from + copysign(EASE_STEP_TILES, to - from);
}

// As near to `goal` as it gets by sliding along whatever is in the way.
static Point slide(const World *world, Point at, Point goal)
{
    for (bool has_moved = true; has_moved;) {
        Point before = at, across = {toward(at.x, goal.x), at.y};
        if (!is_in_wall(world, across))
            at = across;
        Point down = {at.x, toward(at.y, goal.y)};
        if (!is_in_wall(world, down))
            at = down;
        has_moved = at.x != before.x || at.y != before.y;
    }
    return at;
}

// Moves the copy's player from where the rules put them to where they are to be drawn.
static void ease(Forecast *forecast, Point last_drawn, const Guess *guess)
{
    Body *body = &forecast->shown.player.body;
    Point right = body_corner(body), was = guess->at_last_shown;
    Point off = {last_drawn.x - was.x, last_drawn.y - was.y};
    if (fabs(forecast->guess.x - was.x) + fabs(forecast->guess.y - was.y) > UNSEEN_TILES)
        forecast->ease_ticks =
            max_int(FORECAST_EASE_TICKS, 1 + (int)(fabs(off.x) / EASE_SPEED * TICKS_PER_SECOND));

    bool must_cut = forecast->shown.events & (FINAL_EVENTS | EVENT_RESPAWN) ||
                    point_distance(last_drawn, right) > FURTHEST_EASE_TILES;
    if (must_cut) {
        forecast->ease_ticks = 0;
        return;
    }
    int ticks = max_int(forecast->ease_ticks, 1);
    Point step = {-off.x / ticks, -off.y / ticks};
    forecast->ease_ticks = ticks - 1;
    // With a speed against her facing she is drawn skidding, and does not turn round.
    if (body->vx == 0)
        body->vx = (float)(step.x * TICKS_PER_SECOND);
    // If a wall is still in the way at the end, she cuts past it.
    if (forecast->ease_ticks) {
        Point goal = {right.x + off.x + step.x, right.y + off.y + step.y};
        Point at = slide(&forecast->shown, last_drawn, goal);
        body->x = at.x;
        body->y = at.y;
    }
}

// ---- A tick

void forecast_tick(Forecast *forecast, const World *world, const Controls *controls,
                   ForecastClock clock)
{
    follow_link(forecast, world, clock);
    World *shown = &forecast->shown;
    int last_tick = forecast->is_ahead ? shown->tick : world->tick - 1;
    Point last_drawn = body_corner(&shown->player.body);
    forecast->is_held = false;
    forecast->is_ahead =
        (forecast->lead_ticks || forecast->ease_ticks || last_tick >= world->tick) &&
        follow_journal(forecast, world->journal);
    if (!forecast->is_ahead) {
        memset(forecast->early, 0, sizeof forecast->early);
        return;
    }

    world_copy(shown, world);
    shown->journal = &forecast->journal;
    // The moment of a death is drawn as it is, however far ahead the picture was.
    int to_tick = world->events & FINAL_EVENTS
                      ? world->tick
                      : min_int(world->tick + forecast->lead_ticks, last_tick + CATCH_UP_STEPS);
    Guess guess = step_ahead(shown, *controls, to_tick, last_tick, clock);
    shown->events = take_new_events(forecast, world->events, &guess);

    bool was_easing = forecast->ease_ticks > 0;
    Point right = body_corner(&shown->player.body);
    if (last_tick >= world->tick)
        ease(forecast, last_drawn, &guess);
    else
        forecast->ease_ticks = 0;
    forecast->guess = right;
    forecast->is_held = guess.was_stopped && shown->tick == last_tick && !shown->events &&
                        !was_easing && !forecast->ease_ticks;
}

bool forecast_fall_is_unsure(const Forecast *forecast, const World *world)
{
    const Player *player = &world->player;
    const Body *drawn = &forecast_world(forecast, world)->player.body;
    return !body_grounded(drawn) && drawn->y > player->body.y &&
           (body_grounded(&player->body) || player->coyote_ticks || player->body.vy < 0);
}

void forecast_free(Forecast *forecast)
{
    journal_free(&forecast->journal);
    *forecast = (Forecast){0};
}
