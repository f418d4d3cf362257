#include "solve/judge.h"

#include "core/body.h"
#include "solve/likeness.h"

#include <math.h>

// What goes into a rank, in ticks.
enum {
    GREED_HALVES = 7,      // the estimate counts this many halves to the time spent's two
    TOLL_TICKS = 60,       // for each earlier try at the same thing
    FOLLOW_TICKS = 9,      // the most that the toll grows in a move that gains ground
    OFF_CHART_TICKS = 100, // added to the estimate on leaving the chart
    ADRIFT_TICKS = 3,      // and with each move after that
    WHIM_TICKS = 40,       // the most that a whim takes off
    WAIT_COST = 2,         // far less than it takes, or everything else would be tried first
    DEATH_COST = 5000,
};

// Dying only undoes things, so it is tried only this early: a start may be fatal whatever one does.
enum { EARLY_NODES = 50 };

static bool has_enemy_in_blast(const World *world)
{
    const Body *body = &world->player.body;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        if (actor->post >= 0 && body_grounded(body) &&
            fabs(actor->body.x - body->x) + fabs(actor->body.y - body->y) <= BOMB_RADIUS_TILES)
            return true;
    return false;
}

unsigned judge_choices(const Search *search, const Pilot *pilot)
{
    const World *world = &pilot->world;
    const Plan *plan = search->plan;
    unsigned choices = pilot_choices(pilot, search->round.style);
    if (pilot_is_idle(pilot, search->round.style) &&
        (plan->aim == AIM_SURVIVE || likeness_has_company(world) ||
         survey_unrest(plan->chart->survey, pilot_spot(pilot))))
        choices |= 1u << MOVE_WAIT;
    bool is_stuck = stages_current(&search->stages)->stalls > 0;
    if (world->progress.bombs > 0 && plan->aim != AIM_SURVIVE &&
        (search->round.bombs_freely || plan_wants_bomb(plan, world) ||
         (is_stuck && has_enemy_in_blast(world))))
        choices |= 1u << MOVE_BOMB;
    return choices;
}

static bool took_something_needed(const Pilot *pilot)
{
    unsigned coins = pilot->world.level->goal == GOAL_COINS ? EVENT_COIN | EVENT_BIG_COIN : 0;
    return pilot->events & (EVENT_PICK_UP | coins);
}

bool judge_move(const Search *search, int parent, Move move, Child *child)
{
    const Plan *plan = search->plan;
    const Node *from = search_node(search, parent);
    Pilot *pilot = &child->pilot;
    tree_load(&search->tree, parent, pilot);
    int start_tick = pilot->world.tick, beeline_before = plan_beeline_ticks(plan, pilot);
    int cost = from->cost + pilot_fuss(pilot, search->round.style, move);
    pilot_move(pilot, search->round.style, move, NULL);
    int ticks = pilot->world.tick - start_tick;
    search->effort->steps += ticks + 1;
    bool dies = pilot->events & EVENT_DEATH;
    if ((dies && parent >= EARLY_NODES) || (pilot->world.won && !plan_is_done(plan, &pilot->world)))
        return false;
    cost += (move == MOVE_WAIT ? WAIT_COST : ticks) + (dies ? DEATH_COST : 0);

    int ticks_left = plan_estimate(plan, &pilot->world, from->ticks_left, ticks);
    bool off_chart = ticks_left == TOO_FAR;
    if (off_chart)
        ticks_left = from->ticks_left + plan_beeline_ticks(plan, pilot) - beeline_before +
                     (from->off_chart ? ADRIFT_TICKS : OFF_CHART_TICKS);
    // The plan would lead back to what has just been picked up.
    if (took_something_needed(pilot))
        ticks_left = min_int(ticks_left, from->ticks_left - ticks);
    child->node = (Node){.parent = parent,
                         .cost = cost,
                         .ticks_left = ticks_left,
                         .anchor = from->anchor,
                         .anchor_tick = from->anchor_tick,
                         .move = (uint8_t)move,
                         .off_chart = off_chart};
    return true;
}

static int ticks_gained(const Search *search, const Node *node)
{
    return search_node(search, node->parent)->ticks_left - node->ticks_left;
}

bool judge_novelty(Search *search, Child *child)
{
    const Survey *survey = search->plan->chart->survey;
    const Pilot *pilot = &child->pilot;
    Style style = search->round.style;
    Situation situation = plan_situation(search->plan, pilot);
    uint64_t setting = situation.lasting + 2 * (uint64_t)situation.bombs +
                       plan_has_coin(search->plan, &pilot->world);
    // Waiting is new each time, or nobody would wait long.
    if (child->node.move == MOVE_WAIT)
        setting = hash_mix(setting, (uint64_t)(pilot->world.tick / WAIT_TICKS));
    uint64_t moment = hash_mix(setting, likeness_of_moment(survey, pilot, style));
    if (census_add(&search->moments, search->effort, moment))
        return false;
    uint64_t attempt = hash_mix(setting, likeness_of_attempt(survey, pilot));
    int toll = TOLL_TICKS * census_add(&search->attempts, search->effort, attempt);
    // A try that is getting somewhere is followed through, however many failed there before it.
    if (ticks_gained(search, &child->node) > style.ticks / 3)
        toll = min_int(toll, search_node(search, child->node.parent)->toll + FOLLOW_TICKS);
    if (child->node.move == MOVE_BOMB && search->round.whim)
        toll -= (int)(hash_mix(moment, (uint64_t)search->round.whim) % WHIM_TICKS);
    child->node.toll = toll;
    return true;
}

void judge_entry(const Search *search, Node *node, const Pilot *pilot)
{
    int ticks = plan_estimate(search->plan, &pilot->world, 0, 0);
    node->off_chart = ticks == TOO_FAR;
    node->ticks_left =
        node->off_chart ? OFF_CHART_TICKS + plan_beeline_ticks(search->plan, pilot) : ticks;
}

int judge_rank(const Search *search, const Node *node)
{
    int cost = search->round.is_hasty ? node->cost / 2 : node->cost;
    return cost + GREED_HALVES * node->ticks_left / 2 + node->toll;
}
