// Best-first search of the real game, from a bot to a plan's target.
//
// As in weighted A*, a node's priority is the time taken plus a multiple of the plan's estimate.
// To that is added a penalty for each earlier visit to the same place, which gets the search out of
// dead ends. A node's moves are tried one by one, and a child that gains ground is followed at
// once.
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/plan.h"

// An input's window is the number of ticks at which it can be made and still work.
enum {
    FAIR_WINDOW_TICKS = 6,                      // 100 ms
    WINDOW_MOST_SHIFT = BOT_PRESS_GAP_TICKS - 1 // so that inputs keep their order
};

typedef struct {
    int move_ticks;        // how finely inputs are timed
    int stall_steps;       // it gives up after so many without getting further
    int window_ticks;      // that each input must have; 0 for none, which is much quicker
    int ahead_ticks;       // unless 0, it ends on the first safe footing this much nearer
    bool uses_items;       // on enemies too, and not only on the target
    bool samples_windows;  // tries only every few ticks of a window, which is quick but no proof
    bool measures_windows; // sets each input's `early_ticks` and `late_ticks` in the result
} SearchOptions;

// Inputs to play, and the tick that they lead to.
typedef struct {
    BotInputs inputs;
    int end_tick;
} Route;

typedef struct {
    int parent;
    BotMove move; // from the parent
    int tick, cost, estimate, penalty;
    uint64_t state; // StateHash.state
    int bot_at;     // in `bot_arena`
    uint8_t next_move;
    bool has_footing; // the player is supported, or bounced during the move
    bool awaits_item; // one has been used on the target, and has yet to take effect
    bool is_changing; // as in StateHash
    bool is_done;
    // The windows of the inputs before `checked_tick` are measured at this node or before it.
    int checked_tick;
    bool is_checked, is_tight;
    int refusals; // of routes, because this node's input was too tight
} SearchNode;

typedef struct {
    bool succeeded;
    int best;           // the node that ends the route, or got furthest; 0 is the start
    int tight_estimate; // the least estimate of a node refused for too small a window; else TOO_FAR
    Spot tight_at;      // where that input was made

    SearchOptions options;
    Plan *plan;
    Effort *effort;
    Journal *journal;
    int journal_start;
    int64_t progress_steps; // when it last got further
    ARRAY(SearchNode) nodes;
    ARRAY(uint64_t) bot_arena;  // the nodes' bots, without their unused ends
    ARRAY(SearchNode) deferred; // children without a bot, which are played again if needed
    Heap open;
    HashTable seen, visits;
    BotInputs scratch;
    ARRAY(int) path;
    bool has_next; // a child that is followed at once
    SearchNode next;
    Bot next_bot;
} Search;

// The plan must be done; the search starts from `bot`, and uses its journal. A Search starts
// zeroed, and can be begun again and again.
void search_begin(Search *search, Plan *plan, const Bot *bot, SearchOptions options);
bool search_work(Search *search);

// Adds the inputs that lead to the best node, and returns its tick. Puts the journal back.
int search_finish(Search *search, BotInputs *inputs);

void search_free(Search *search);

static inline SearchNode *search_node(const Search *search, int node)
{
    return &search->nodes.items[node];
}

static inline const Bot *search_bot(const Search *search, int node)
{
    return (const Bot *)(search->bot_arena.items + search_node(search, node)->bot_at);
}

// Adds the inputs on the path from a node to a later one.
void search_list_inputs(const Search *search, int from, int to, BotInputs *inputs);

// ---- state_hash.c

typedef struct {
    uint64_t state;   // equal if moves of the given length would go much the same from both bots
    uint64_t place;   // coarser: the tile and the nearby enemies, whatever the speed and the keys
    bool is_changing; // something nearby moves or grows by itself, so waiting may help
} StateHash;

StateHash state_hash(const Bot *bot, int move_ticks);

// ---- window.c

// An input is measured at the next landing, or a while later if there is none.
int window_checked_tick(const Search *search, const SearchNode *node);

// Whether each input before the node's `checked_tick` has a wide enough window. Measuring costs
// far more than playing, so a search asks only about its best nodes.
bool window_check(Search *search, int node);

// Whether the path to a node passes one that window_check found too tight.
bool window_follows_tight(const Search *search, int node);

// Sets `early_ticks` and `late_ticks` in the inputs that lead to the best node.
void window_measure_all(Search *search, BotInputs *inputs);

#endif
