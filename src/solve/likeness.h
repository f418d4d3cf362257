// When two moments are alike enough for a search to treat them as one.
#ifndef SOLVE_LIKENESS_H
#define SOLVE_LIKENESS_H

#include "solve/pilot.h"
#include "solve/survey.h"

// Equal for moments that no move in this style would tell apart, or nearly so.
uint64_t likeness_of_moment(const Survey *survey, const Pilot *pilot, Style style);

// Much coarser: equal for moments that are tries at the same thing.
uint64_t likeness_of_attempt(const Survey *survey, const Pilot *pilot);

// Whether an enemy, a shot or a bomb is close by.
bool likeness_has_company(const World *world);

#endif
