// Which moves a search tries, and how it ranks them.
//
// A rank is the time spent, plus a multiple of the plan's estimate of the time left, plus a toll
// that grows with each try at the same thing. The toll is what gets a search out of dead ends that
// the chart does not know of. The least rank goes first.
#ifndef SOLVE_JUDGE_H
#define SOLVE_JUDGE_H

#include "solve/search.h"

// A bit for each move that is worth trying from this moment.
unsigned judge_choices(const Search *search, const Pilot *pilot);

// Plays a move from a node, and fills in all but its toll. False if nothing can come of it.
bool judge_move(const Search *search, int parent, Move move, Child *child);

// Counts the child as seen and sets its toll. False if the like of it has been seen before.
bool judge_novelty(Search *search, Child *child);

// Gives the node that entered a stage its first estimate by that stage's plan.
void judge_entry(const Search *search, Node *node, const Pilot *pilot);

int judge_rank(const Search *search, const Node *node);

#endif
