#include "rate/rate.h"

#include "core/body.h"
#include "rate/model_player.h"

enum { USUAL_RUNS = 40, LEAST_RUNS = 2 };

// A level that takes many presses is a little harder than a bare floor, even if nobody dies.
#define DEATHS_PER_PRESS 0.003

// For each whole difficulty from 1.
static const double deaths_at[] = {0, 0.2, 0.6, 1.4, 3, 5, 8, 13, 21, 34};

struct Rater {
    const Level *level;
    RateOptions options;
    Replanner *replanner;
    ModelPlayer player;
    bool is_rehearsing; // in a first run, with perfect timing, which is not counted
    bool is_done;
    int64_t deaths, ticks, presses; // in all the counted runs
    TightPress tightest;            // in the clear that had most room
    Rating rating;
};

static void start_run(Rater *rater)
{
    model_player_start(&rater->player, rater->level, rater->replanner,
                       rater->options.has_exact_keys ? HANDS_EXACT_KEYS : HANDS_TIMED_KEYS,
                       rater->is_rehearsing ? 0 : MODEL_ERROR_MS, (uint64_t)rater->rating.runs);
}

Rater *rater_new(const Level *level, RateOptions options)
{
    Rater *rater = calloc(1, sizeof *rater);
    Replanner *replanner = rater ? replanner_new(level) : NULL;
    if (!replanner) {
        free(rater);
        return NULL;
    }
    options.budget_steps = options.budget_steps ? options.budget_steps : RATE_USUAL_BUDGET_STEPS;
    options.most_runs = options.most_runs ? options.most_runs : USUAL_RUNS;
    rater->level = level;
    rater->options = options;
    rater->replanner = replanner;
    rater->is_rehearsing = true;
    start_run(rater);
    return rater;
}

double rate_difficulty(double deaths, double presses)
{
    deaths += presses * DEATHS_PER_PRESS;
    int above = 1;
    while (above < COUNT_OF(deaths_at) && deaths > deaths_at[above])
        above++;
    if (above == COUNT_OF(deaths_at))
        return above;
    return above + (deaths - deaths_at[above - 1]) / (deaths_at[above] - deaths_at[above - 1]);
}

static void conclude(Rater *rater)
{
    Rating *rating = &rater->rating;
    double clears = max_int(rating->clears, 1), presses = (double)rater->presses / clears;
    rating->is_rated = !rater->player.effort.out_of_memory;
    rating->deaths = (double)rater->deaths / clears;
    rating->seconds = (double)rater->ticks / TICKS_PER_SECOND / clears;
    rating->difficulty = rate_difficulty(rating->deaths, presses);
    rating->window_ms = (rater->tightest.ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    rating->at = rater->tightest.at;
    rater->is_done = true;
}

static void end_run(Rater *rater)
{
    const ModelPlayer *player = &rater->player;
    const World *world = &player->bot.world;
    Rating *rating = &rater->rating;
    if (rater->is_rehearsing && !world->won) {
        rating->at = player->died_at;
        rater->is_done = true;
        return;
    }
    if (world->won && player->tightest.ticks > rater->tightest.ticks)
        rater->tightest = player->tightest;
    if (!rater->is_rehearsing) {
        rating->runs++;
        rating->clears += world->won;
        rater->deaths += world->deaths;
        rater->ticks += world->tick;
        rater->presses += player->presses;
    }
    rater->is_rehearsing = false;
    if (rating->runs >= rater->options.most_runs ||
        (rating->runs >= LEAST_RUNS && rating->steps >= rater->options.budget_steps))
        conclude(rater);
    else
        start_run(rater);
}

static void note_death(Rating *rating, Spot at)
{
    int i = 0;
    while (i < rating->death_spot_count && !spot_equals(rating->death_spots[i].at, at))
        i++;
    if (i == RATE_MAX_DEATH_SPOTS)
        return;
    rating->death_spot_count = max_int(rating->death_spot_count, i + 1);
    rating->death_spots[i].at = at;
    rating->death_spots[i].count++;
}

bool rater_advance(Rater *rater, int steps)
{
    Rating *rating = &rater->rating;
    ModelPlayer *player = &rater->player;
    for (int64_t until = rating->steps + steps; !rater->is_done && rating->steps < until;) {
        bool has_ended = model_player_work(player);
        rating->steps = player->effort.steps + replan_result(rater->replanner)->steps;
        if (player->has_just_died && !rater->is_rehearsing)
            note_death(rating, player->died_at);
        if (has_ended)
            end_run(rater);
    }
    return rater->is_done;
}

const Rating *rater_rating(const Rater *rater)
{
    return &rater->rating;
}

void rater_free(Rater *rater)
{
    if (!rater)
        return;
    model_player_free(&rater->player);
    replanner_free(rater->replanner);
    free(rater);
}

Rating rate_level(const Level *level, RateOptions options)
{
    Rater *rater = rater_new(level, options);
    while (rater && !rater_advance(rater, INT32_MAX))
        continue;
    Rating rating = rater ? rater->rating : (Rating){0};
    rater_free(rater);
    return rating;
}
