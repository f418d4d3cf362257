// Keeps a session from spinning the processor. Work is charged in time, and what owes more than
// its allowance must wait. Ordinary play never comes near that.
#ifndef CLI_THROTTLE_H
#define CLI_THROTTLE_H

#include "core/common.h"

#include <time.h>

// Zeroed, it owes nothing.
typedef struct {
    double input_paid_ms, cpu_paid_ms;
    clock_t cpu_counted;
} Throttle;

// For one read of input, and the work that it made.
void throttle_charge_input(Throttle *throttle, int bytes, int64_t work_ms, int64_t now_ms);

// From when input may be read again.
int64_t throttle_input_due_ms(const Throttle *throttle);

// Charges for the processor time used since the last call, whatever it was spent on. Returns how
// long to sleep so as to keep to that share of a core.
int throttle_charge_cpu(Throttle *throttle, int percent, int64_t now_ms);

#endif
