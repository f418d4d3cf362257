// Keeps a session from spinning the processor. Work is charged in time, and what owes more than
// its allowance must wait. Ordinary play never comes near that.
#ifndef CLI_SESSION_RATION_H
#define CLI_SESSION_RATION_H

#include "core/common.h"

#include <time.h>

// Zeroed, it owes nothing.
typedef struct {
    double input_paid_ms, cpu_paid_ms;
    clock_t cpu_counted;
} Ration;

// For one read of input, and the work that it made.
void ration_charge_input(Ration *ration, int bytes, int64_t work_ms, int64_t now_ms);

// From when input may be read again.
int64_t ration_input_due_ms(const Ration *ration);

// Charges for the processor time used since the last call, whatever it was spent on. Returns how
// long to sleep so as to keep to that share of a core.
int ration_charge_cpu(Ration *ration, int percent, int64_t now_ms);

#endif
