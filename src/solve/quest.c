#include "solve/quest.h"

#include <stdlib.h>

enum {
    MAX_STRANDINGS = 30,
    HASTY_TICKS = 8, // most levels fall to a first round of moves this long, and sooner
};

typedef struct {
    int ticks, patience_steps;
    bool bombs_freely, ignores_via;
} RoundInfo;

// Fine moves find tight spots, and coarse ones long detours, so they take turns.
static const RoundInfo round_table[] = {
    {.ticks = 6, .patience_steps = 150000},
    {.ticks = 3, .patience_steps = 300000},
    {.ticks = 6, .patience_steps = 600000, .ignores_via = true},
    {.ticks = 2, .patience_steps = 600000},
    {.ticks = 4, .patience_steps = 1500000, .bombs_freely = true},
    {.ticks = 1, .patience_steps = 1500000},
    {.ticks = 6, .patience_steps = 5000000},
    {.ticks = 3, .patience_steps = 5000000, .ignores_via = true},
    {.ticks = 2, .patience_steps = 10000000, .bombs_freely = true},
    {.ticks = 5, .patience_steps = 100000000},
    {.ticks = 1, .patience_steps = 100000000},
};

static void begin_round(Quest *quest)
{
    const RoundInfo *info = &round_table[quest->round];
    quest->plan.follows_via =
        info->ignores_via == quest->options.doubts_via && quest->options.errand.kind == ERRAND_WIN;
    quest->plan.stocks_up = quest->round % 2 == 1;
    bool is_hasty = !quest->options.fair && quest->round == 0;
    search_begin(&quest->search, &quest->plan, &quest->root,
                 (Round){.style = {.fair = quest->options.fair,
                                   .ticks = is_hasty ? HASTY_TICKS : info->ticks},
                         .patience_steps = info->patience_steps,
                         .may_strand = quest->strandings < MAX_STRANDINGS,
                         .is_hasty = is_hasty,
                         .bombs_freely = info->bombs_freely,
                         .whim = quest->options.whim + quest->round});
}

void quest_begin(Quest *quest, Chart *chart, const Pilot *root, QuestOptions options)
{
    int64_t steps = chart->survey->effort->steps;
    quest_free(quest);
    *quest = (Quest){.root = *root,
                     .options = options,
                     .round = options.first_round,
                     .headway = {.depth = -1},
                     .proof_due_steps = steps + (options.limit_steps - steps) / 2,
                     .has_proved = options.errand.kind != ERRAND_WIN,
                     .plan = {.chart = chart, .errand = options.errand}};
    begin_round(quest);
}

// Returns whether there is another to begin.
static bool end_round(Quest *quest)
{
    Search *search = &quest->search;
    quest->succeeded = search->succeeded;
    if (search->succeeded || headway_beats(search->headway, quest->headway)) {
        quest->headway = search->headway;
        quest->style = search->round.style;
        tree_moves(&search->tree, search->effort, search->best_node, &quest->moves);
    }
    if (!search->succeeded) {
        Pilot stuck;
        tree_load(&search->tree, search->best_node, &stuck);
        if (search->missed_landing)
            chart_doubt(quest->plan.chart, search->missed_landing);
        plan_regret(&quest->plan, &stuck.world);
    }
    quest->strandings += search->is_stranded;
    quest->round += !search->is_stranded;
    search_free(search);
    int count = quest->options.round_count ? quest->options.round_count : COUNT_OF(round_table);
    return !quest->succeeded && quest->round < quest->options.first_round + count;
}

// Returns true if it has proved that there is no way.
static bool prove(Quest *quest)
{
    if (!proof_work(&quest->proof))
        return false;
    bool is_hopeless =
        proof_forbids_win(&quest->proof, quest->why_impossible, sizeof quest->why_impossible);
    proof_free(&quest->proof);
    quest->is_proving = false;
    quest->has_proved = true;
    return is_hopeless;
}

bool quest_work(Quest *quest)
{
    const Survey *survey = quest->plan.chart->survey;
    int64_t steps = survey->effort->steps;
    bool is_over = steps >= quest->options.limit_steps;
    if (!is_over && !quest->has_proved && !quest->is_proving &&
        (quest->round > 0 || steps >= quest->proof_due_steps)) {
        proof_begin(&quest->proof, survey, &quest->root.world);
        quest->is_proving = true;
    }
    if (is_over || (quest->is_proving && prove(quest))) {
        end_round(quest);
        return true;
    }
    if (quest->is_proving || !search_work(&quest->search))
        return false;
    if (!end_round(quest))
        return true;
    begin_round(quest);
    return false;
}

void quest_free(Quest *quest)
{
    search_free(&quest->search);
    plan_free(&quest->plan);
    proof_free(&quest->proof);
    free(quest->moves.items);
    *quest = (Quest){0};
}
