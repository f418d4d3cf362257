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
    int cost, estimate, penalty;
    int tick;
    int checked_tick; // inputs before this are known to have room
    uint64_t state;
    int bot_at;   // in `words`
    BotMove move; // from the parent
    uint8_t next_move;
    uint8_t tight_count; // how often its input has had too small a window
    bool is_off_graph;
    bool has_footing;
    bool is_waiting; // for an item that has been used on the target to work
    bool is_changing;
    bool is_done;
    bool is_checked;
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

const Bot *search_best_bot(const Search *search);

// After a failure: makes an earlier node the best, if that is a good start for another search and
// well ahead of this one's. Returns whether it did.
bool search_retreat(Search *search);

// Adds the inputs that lead to the best node, and returns its tick. Puts the journal back.
// `measures` has each input's whole window measured.
int search_finish(Search *search, BotInputs *inputs, bool measures);

void search_free(Search *search);

#endif
