// How near a press is to a death. A handful of runs gives a steady sum of this, where the deaths
// themselves are too rare to count.
#ifndef RATE_RISK_H
#define RATE_RISK_H

#include "solve/bot.h"

enum { RISK_MAX_INPUTS = 24 };

// The first input is tried early and late, by more than the model player mostly is, and each try
// that dies before `end_tick` adds a share of a death: the nearer the miss, the larger.
double risk_of_press(const Bot *bot, const BotInput *inputs, int count, int end_tick,
                     Effort *effort);

#endif
