// The only source of "impossible": a flood that covers every tile that any play could touch.
// It errs one way alone. What it reaches may still be out of reach; what it misses certainly is.
#ifndef SOLVE_PROOF_H
#define SOLVE_PROOF_H

#include "core/world.h"
#include "solve/heap.h"
#include "solve/survey.h"

// A zeroed Proof is ready for proof_begin.
typedef struct {
    const Survey *survey;
    World world;
    bool has_key, has_bomb; // one was touched, so every door, or all that a blast breaks, is open
    bool flood_again;       // with what has been found since this flood began
    bool touches_goal;      // a portal or the last column, whichever counts
    struct Bounds *cells;
    Heap open;
} Proof;

// The world's journal must keep its marks until the proof is finished.
void proof_begin(Proof *proof, const Survey *survey, const World *world);
bool proof_work(Proof *proof);
void proof_free(Proof *proof);

// These ask a finished proof.
bool proof_may_touch(const Proof *proof, Spot spot);

// If the level cannot be won, says why and returns true.
bool proof_forbids_win(const Proof *proof, char *why, size_t size);

#endif
