#include "rate/manoeuvre.h"

#include "core/body.h"

#include <math.h>

enum {
    PAUSE_TICKS = 24, // on one footing, inputs so far apart belong to different manoeuvres
    TAIL_TICKS = 90,  // a manoeuvre is judged no longer than this after it has come to a footing
    EARLY_TICKS = 12, // a manoeuvre may end this much early, or twice that late

    SCAN_TICKS = 2,      // between the times that are tried
    WAIT_SCAN_TICKS = 6, // while waiting for the first that works
    RETIME_TICKS = 12,   // how far either way an input may be moved
    AMPLE_TICKS = 18,    // a window with three standard deviations on each side
    FAMILIAR_TICKS = 14, // a recalled window need be no wider than this
    SLACK_TICKS = 3,     // and may be this much narrower than it was

    COAST_TICKS = 300,
    RECALL_STEPS = 5000,
    MOST_TRIED = 6,
};

#define START_COLUMNS 2.0
#define END_COLUMNS 1.5
#define NEAR_ROWS 1.1

static Waypoint waypoint_of(const World *world)
{
    const Body *body = &world->player.body;
    int way = sign_of(body->vx);
    return (Waypoint){.at = body_corner(body),
                      .lasting_state = outlook_lasting_state(world),
                      .fight_ticks = fight_ticks_left(world),
                      .coins =
                          world->level->goal == GOAL_COINS ? world->progress.items[ITEM_COIN] : 0,
                      .pace = fabsf(body->vx) > 2 * WALK_SPEED ? 2 * way : way,
                      .is_supported = outlook_is_supported(world),
                      .has_won = world->won};
}

static bool is_near(Point a, Point b, double columns)
{
    return fabs(a.x - b.x) <= columns && fabs(a.y - b.y) <= NEAR_ROWS;
}

int manoeuvre_window(const BotInput *input)
{
    return input->early_ticks + input->late_ticks + 1;
}

// Notes that the input's window is known to be at least so wide.
static void widen(BotInput *input, int window_ticks)
{
    input->late_ticks += (uint8_t)max_int(window_ticks - manoeuvre_window(input), 0);
}

// ---- Learning

// Plays the route from input `*next`, which must be due, until the manoeuvre ends.
static Manoeuvre cut_manoeuvre(Bot *bot, const Route *route, int *next)
{
    const World *world = &bot->world;
    const BotInputs *inputs = &route->inputs;
    Manoeuvre manoeuvre = {.from = waypoint_of(world), .successor = NO_MANOEUVRE};
    int first = *next, last_tick = world->tick, footing_ticks = 0;
    bool has_left_ground = false;
    while (bot_is_playing(bot) && world->tick < route->end_tick && footing_ticks < TAIL_TICKS) {
        bool is_due = *next < inputs->count && inputs->items[*next].tick <= world->tick;
        bool is_break = outlook_is_supported(world) &&
                        (has_left_ground || world->tick - last_tick >= PAUSE_TICKS ||
                         *next - first >= MANOEUVRE_MAX_INPUTS / 2);
        if (is_due && (is_break || *next - first == MANOEUVRE_MAX_INPUTS))
            break;
        last_tick = is_due ? world->tick : last_tick;
        bot_play_tick(bot, inputs->items, inputs->count, next);
        has_left_ground |= !outlook_is_supported(world);
        footing_ticks = outlook_is_supported(world) && !is_due ? footing_ticks + 1 : 0;
    }
    for (int i = first; i < *next; i++)
        manoeuvre.inputs[manoeuvre.count++] = inputs->items[i];
    manoeuvre.end_tick = world->tick;
    manoeuvre.to = waypoint_of(world);
    return manoeuvre;
}

void manoeuvres_learn(Manoeuvres *known, Replanner *replanner)
{
    const Route *route = &replanner->route;
    const Bot *bot = &replanner->bot;
    Effort *effort = &replanner->effort;
    Bot playing = *bot;
    const World *world = &playing.world;
    int journal_count = world->journal->count, next = 0;
    do {
        while (next < route->inputs.count && bot_is_playing(&playing) &&
               world->tick < route->inputs.items[next].tick)
            bot_tick(&playing);
        uint64_t situation = replan_situation(replanner, &playing);
        int ticks_left = replan_ticks_left(replanner, world);
        Manoeuvre manoeuvre = cut_manoeuvre(&playing, route, &next);
        // Times before the plan began were not measured, and are assumed to work.
        for (BotInput *input = manoeuvre.inputs; input < manoeuvre.inputs + manoeuvre.count;
             input++) {
            if (input->tick - input->early_ticks <= bot->world.tick)
                input->early_ticks = WINDOW_MOST_SHIFT;
            widen(input, replanner->options.window_ticks);
        }
        manoeuvre.situation = situation;
        manoeuvre.gains_ground =
            !manoeuvre.from.fight_ticks &&
            (replan_ticks_left(replanner, world) < ticks_left || next == route->inputs.count);
        if (next < route->inputs.count && manoeuvre.count > 0)
            manoeuvre.successor = known->count + 1;
        EFFORT_PUSH(effort, *known, manoeuvre);
        if (manoeuvre.successor == NO_MANOEUVRE)
            break;
    } while (!effort->out_of_memory);
    effort->steps += world->tick - bot->world.tick;
    world->journal->count = journal_count;
}

// ---- Timing

static void shift(Manoeuvre *manoeuvre, int first, int ticks)
{
    for (int i = first; i < manoeuvre->count; i++)
        manoeuvre->inputs[i].tick += ticks;
    manoeuvre->end_tick += ticks;
}

static bool has_arrived(const World *world, const Waypoint *to)
{
    return !to->has_won && is_near(body_corner(&world->player.body), to->at, END_COLUMNS) &&
           (outlook_is_supported(world) || !to->is_supported) &&
           outlook_lasting_state(world) == to->lasting_state &&
           (!to->fight_ticks ||
            fight_ticks_left(world) <= to->fight_ticks + PAUSE_TICKS + 2 * EARLY_TICKS);
}

// Whether the manoeuvre works with input `first` made now.
static bool works_now(Manoeuvre manoeuvre, int first, const Bot *from, Effort *effort)
{
    Bot bot;
    bot_copy(&bot, from);
    const World *world = &bot.world;
    shift(&manoeuvre, first, world->tick - manoeuvre.inputs[first].tick);
    int journal_count = world->journal->count, next = first;
    bool works = false;
    while (!works && bot_is_playing(&bot) && world->tick < manoeuvre.end_tick + 2 * EARLY_TICKS) {
        bot_play_tick(&bot, manoeuvre.inputs, manoeuvre.count, &next);
        works = world->won ||
                (world->tick >= manoeuvre.end_tick - EARLY_TICKS && next == manoeuvre.count &&
                 bot_is_playing(&bot) && has_arrived(world, &manoeuvre.to));
    }
    effort->steps += world->tick - from->world.tick;
    world->journal->count = journal_count;
    return works;
}

// Advances the bot through the ticks at which input `first` works, and moves the input to their
// middle. If the bot could not have made it sooner (`is_soonest`), earlier ticks are assumed to
// work. Returns the window, or 0 if the input does not work now.
static int centre_in_window(Manoeuvre *manoeuvre, int first, Bot *bot, bool is_soonest,
                            Effort *effort)
{
    const World *world = &bot->world;
    int start = world->tick, enough = is_soonest ? AMPLE_TICKS / 2 : AMPLE_TICKS;
    while (world->tick - start < enough && bot_is_playing(bot) &&
           works_now(*manoeuvre, first, bot, effort))
        bot_coast(bot, SCAN_TICKS, effort);
    int window = world->tick - start;
    if (window > 0)
        shift(manoeuvre, first,
              start + (is_soonest ? 0 : (window - 1) / 2) - manoeuvre->inputs[first].tick);
    window = is_soonest && window >= enough ? AMPLE_TICKS : window;
    widen(&manoeuvre->inputs[first], window);
    return window;
}

int manoeuvre_retime(Manoeuvre *manoeuvre, int first, const Bot *bot, Effort *effort)
{
    Bot cursor = *bot;
    const World *world = &cursor.world;
    int journal_count = world->journal->count, planned = manoeuvre->inputs[first].tick, best = 0;
    // In step with the planned tick, which may be the only one that works.
    int lead = max_int(planned - world->tick, 0);
    bot_coast(&cursor, lead > RETIME_TICKS ? lead - RETIME_TICKS : lead % SCAN_TICKS, effort);
    Manoeuvre tried = *manoeuvre;
    for (bool is_soonest = lead <= RETIME_TICKS; best < FAMILIAR_TICKS && bot_is_playing(&cursor) &&
                                                 world->tick <= planned + (best ? 0 : RETIME_TICKS);
         is_soonest = false) {
        int window = centre_in_window(&tried, first, &cursor, is_soonest, effort);
        if (window > best)
            *manoeuvre = tried;
        best = max_int(best, window);
        bot_coast(&cursor, SCAN_TICKS, effort);
    }
    world->journal->count = journal_count;
    return best;
}

// ---- Recalling

// Comparing the coins spares most comparisons of situations, which read every coin.
static bool starts_at(const Manoeuvre *manoeuvre, const Waypoint *here)
{
    const Waypoint *from = &manoeuvre->from;
    return is_near(from->at, here->at, START_COLUMNS) && manoeuvre->count > 0 &&
           from->is_supported && from->pace == here->pace && from->coins == here->coins;
}

// Tries the manoeuvre at each time for as long as the bot is near its start.
static bool retime_here(Manoeuvre *known, const Bot *bot, bool is_soonest, Manoeuvre *found,
                        int64_t last_step, Effort *effort)
{
    Bot cursor = *bot;
    const World *world = &cursor.world;
    int wanted = max_int(min_int(known->window_ticks, FAMILIAR_TICKS) - SLACK_TICKS, 1);
    for (; bot_is_playing(&cursor) && effort->steps < last_step &&
           is_near(known->from.at, body_corner(&world->player.body), START_COLUMNS);
         is_soonest = false) {
        *found = *known;
        int window = centre_in_window(found, 0, &cursor, is_soonest, effort);
        if (window >= wanted) {
            known->window_ticks = known->window_ticks ? known->window_ticks : window;
            return true;
        }
        bot_coast(&cursor, world->player.body.vx == 0 ? WAIT_SCAN_TICKS : SCAN_TICKS, effort);
    }
    return false;
}

bool manoeuvres_recall(Manoeuvres *known, Replanner *replanner, int only, const Bot *bot,
                       Manoeuvre *found)
{
    Effort *effort = &replanner->effort;
    Bot cursor = *bot;
    const World *world = &cursor.world;
    int journal_count = world->journal->count, tries = 0;
    bool is_found = false;
    int first = max_int(only, 0), last = only == NO_MANOEUVRE ? known->count : only + 1;
    int64_t last_step = effort->steps + RECALL_STEPS;
    while (!is_found && bot_is_playing(&cursor) && world->tick < bot->world.tick + COAST_TICKS) {
        Waypoint here = waypoint_of(world);
        // In a fight, the same place seldom calls for the same thing twice.
        if (here.fight_ticks && only == NO_MANOEUVRE)
            break;
        for (int i = first; here.is_supported && !is_found && tries < MOST_TRIED && i < last; i++) {
            Manoeuvre *candidate = &known->items[i];
            if (!starts_at(candidate, &here) || !(candidate->gains_ground || i == only) ||
                candidate->tried_until == last_step ||
                candidate->situation != replan_situation(replanner, &cursor))
                continue;
            candidate->tried_until = last_step;
            tries++;
            is_found = retime_here(candidate, &cursor, world->tick == bot->world.tick, found,
                                   last_step, effort);
        }
        bot_coast(&cursor, SCAN_TICKS, effort);
    }
    world->journal->count = journal_count;
    return is_found;
}
