#include "cli/throttle.h"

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
    *paid_ms = max_double(*paid_ms, (double)now_ms) + cost_ms;
}

void throttle_charge_input(Throttle *throttle, int bytes, int64_t work_ms, int64_t now_ms)
{
    double for_work_ms = bytes < FLOOD_BYTES ? 0 : (double)work_ms * WORK_CHARGE;
    charge(&throttle->input_paid_ms, READ_CHARGE_MS + (double)bytes / BYTES_PER_MS + for_work_ms,
           now_ms);
}

int64_t throttle_input_due_ms(const Throttle *throttle)
{
    return (int64_t)throttle->input_paid_ms - INPUT_ALLOWANCE_MS;
}

int throttle_charge_cpu(Throttle *throttle, int percent, int64_t now_ms)
{
    clock_t used = clock();
    double price = 100.0 / percent;
    double spent_ms = (double)(used - throttle->cpu_counted) * 1000 / CLOCKS_PER_SEC;
    throttle->cpu_counted = used;
    charge(&throttle->cpu_paid_ms, max_double(spent_ms, 0) * price, now_ms);
    return max_int(-floor_int((double)now_ms + CPU_BURST_MS * price - throttle->cpu_paid_ms), 0);
}
