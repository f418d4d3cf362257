#include "cli/throttle.h"
#include "support/test.h"

// Reads as often as it may for ten seconds.
static int count_reads(int bytes, int gap_ms)
{
    Throttle throttle = {0};
    int reads = 0;
    for (int64_t now_ms = 5000; now_ms < 15000; now_ms += gap_ms) {
        if (now_ms >= throttle_input_due_ms(&throttle)) {
            throttle_charge_input(&throttle, bytes, 0, now_ms);
            reads++;
        }
    }
    return reads;
}

TEST(the_fastest_typing_is_never_kept_waiting)
{
    assert_int_equal(count_reads(20, 5), 2000);
}

TEST(a_flood_is_read_at_a_limited_rate_in_large_pieces_or_small)
{
    assert_between(count_reads(4096, 1), 400, 600);
    assert_between(count_reads(1, 1), 2000, 3000);
}
