#include "cli/session_ration.h"

#include <math.h>

enum {
    READ_CHARGE_MS = 4,
    BYTES_PER_MS = 256,
    FLOOD_BYTES = 256, // a read this long is also charged for its work,
    WORK_CHARGE = 25,  // so many times over
    INPUT_ALLOWANCE_MS = 1000,
    CPU_BURST_MS = 1500
};

static void charge(double *paid_ms, double cost_ms, int64_t now_ms)
{
    *paid_ms = fmax(*paid_ms, (double)now_ms) + cost_ms;
}

void ration_charge_input(Ration *ration, int bytes, int64_t work_ms, int64_t now_ms)
{
    double for_work_ms = bytes < FLOOD_BYTES ? 0 : (double)work_ms * WORK_CHARGE;
    charge(&ration->input_paid_ms, READ_CHARGE_MS + (double)bytes / BYTES_PER_MS + for_work_ms,
           now_ms);
}

int64_t ration_input_due_ms(const Ration *ration)
{
    return (int64_t)ration->input_paid_ms - INPUT_ALLOWANCE_MS;
}

int ration_charge_cpu(Ration *ration, int percent, int64_t now_ms)
{
    clock_t used = clock();
    double price = 100.0 / percent;
    double spent_ms = (double)(used - ration->cpu_counted) * 1000 / CLOCKS_PER_SEC;
    ration->cpu_counted = used;
    charge(&ration->cpu_paid_ms, fmax(spent_ms, 0) * price, now_ms);
    return (int)ceil(fmax(ration->cpu_paid_ms - (double)now_ms - CPU_BURST_MS * price, 0));
}
