// How far an input can be mistimed. It is moved by a tick at a time, with the inputs after it
// either left alone or moved along. That works if the player, alive, still has a footing about as
// far on as the route's next one, at about the same time.
#ifndef SOLVE_WINDOW_H
#define SOLVE_WINDOW_H

#include "solve/search.h"

enum {
    FAIR_WINDOW_TICKS = 6,                      // 100 ms
    WINDOW_MOST_SHIFT = BOT_PRESS_GAP_TICKS - 1 // so that inputs keep their order
};

// An input is measured at the next landing, or a while later if there is none.
int window_checked_tick(const Search *search, const SearchNode *node);

// Whether every input on the way to a node, that is due to be measured by then, has room.
// Measuring costs far more than playing, so a search asks only about its best nodes.
bool window_check(Search *search, int node);

// Whether the way to a node passes one that window_check found tight.
bool window_follows_tight(const Search *search, int node);

// Sets `early_ticks` and `late_ticks` in the inputs that lead to the best node.
void window_measure_all(Search *search, BotInputs *inputs);

#endif
