// One errand, seen through: rounds of search that grow finer and more patient, and after the first
// a proof that the rest would be wasted.
#ifndef SOLVE_QUEST_H
#define SOLVE_QUEST_H

#include "solve/proof.h"
#include "solve/search.h"

typedef struct {
    Errand errand;
    bool fair;
    bool doubts_via; // it starts mid-run, so which via points are still ahead is a guess
    int first_round, round_count; // 0 for as many as there are
    int whim;                     // varies the search
    int64_t limit_steps;          // on the solver's total
} QuestOptions;

// A zeroed Quest is ready for quest_begin.
typedef struct {
    // Once it is finished: the moves from `root` that succeeded, or else got furthest.
    Pilot root;
    Moves moves;
    Style style;
    bool succeeded;
    char why_impossible[128]; // empty unless that is proved, as only a win ever is

    QuestOptions options;
    int round;
    int strandings; // each begins the round again, with the coins in a better order
    Headway headway;
    int64_t proof_due_steps;
    bool is_proving, has_proved;
    Plan plan;
    Search search;
    Proof proof;
} Quest;

void quest_begin(Quest *quest, Chart *chart, const Pilot *root, QuestOptions options);
bool quest_work(Quest *quest);
void quest_free(Quest *quest);

#endif
