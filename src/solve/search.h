// Best-first search of the real game, from a bot to a plan's target.
//
// A state is ranked by the time taken, the plan's estimate of the time left, and a penalty that
// grows with each try at the same place, which gets the search out of dead ends.
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/plan.h"

typedef struct {
    int move_ticks;
    int patience_steps; // it gives up after so many without getting further
    int window_ticks;   // that each input must have, if it is more than 1
    int enough_ticks;   // unless 0, it ends on the first footing that is this much nearer
    bool uses_items;    // on enemies too, and not only on the target
} SearchOptions;

typedef struct {
    int parent;
    BotMove move; // from the parent
    int tick, cost, estimate, penalty;
    uint64_t state; // its hash
    int bot_at;     // in `words`
    uint8_t next_move;
    bool has_footing;
    bool is_waiting;  // for an item that has been used on the target to work
    bool is_changing; // so waiting may help
    bool is_done;
    // The windows of the inputs before `checked_tick` are measured at this node or before it.
    int checked_tick;
    bool is_checked, is_tight;
} SearchNode;

typedef struct {
    bool succeeded;
    int best;           // the node that ends the route, or got furthest; 0 is the start
    int tight_estimate; // the least at which an input had too small a window; else TOO_FAR
    Spot tight_at;      // where that input was made

    SearchOptions options;
    Plan *plan;
    Effort *effort;
    Journal *journal;
    int journal_start;
    int64_t progress_steps; // when it last got further
    LIST_OF(SearchNode) nodes;
    LIST_OF(uint64_t) words; // the nodes' bots, without their unused ends
    LIST_OF(SearchNode) queued;
    Heap open;
    HashTable seen, tries;
    BotInputs scratch;
    Ints path;
    bool has_next; // a move that gains ground goes ahead of the queue
    SearchNode next;
    Bot next_bot;
} Search;

// The plan must be made; the search starts from `bot`, and uses its journal. A Search starts
// zeroed, and can be begun again and again.
void search_begin(Search *search, Plan *plan, const Bot *bot, SearchOptions options);
bool search_work(Search *search);

static inline SearchNode *search_node(const Search *search, int node)
{
    return &search->nodes.items[node];
}

static inline const Bot *search_bot(const Search *search, int node)
{
    return (const Bot *)(search->words.items + search_node(search, node)->bot_at);
}

// Adds the inputs on the way from a node to a later one.
void search_list_inputs(const Search *search, int from, int to, BotInputs *inputs);

// Adds the inputs that lead to the best node, and returns its tick. Puts the journal back.
// `measures` has each input's whole window measured.
int search_finish(Search *search, BotInputs *inputs, bool measures);

void search_free(Search *search);

#endif
