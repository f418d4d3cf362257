#include "term/round_trip.h"

#include "core/common.h"

enum {
    // A terminal may draw a frame or two before it answers. At a run this is a third of a tile.
    LOCAL_MS = 35,
    // One that is still starting up is slow to answer at first.
    LEAST_SAMPLES = 3,
};

void round_trip_add(RoundTrip *trip, int sample_ms)
{
    trip->samples_ms[trip->next] = sample_ms;
    trip->next = (trip->next + 1) % ROUND_TRIP_SAMPLES;
    trip->count = min_int(trip->count + 1, ROUND_TRIP_SAMPLES);
}

int round_trip_ms(const RoundTrip *trip)
{
    int least_ms = trip->samples_ms[0];
    for (int i = 1; i < trip->count; i++)
        least_ms = min_int(least_ms, trip->samples_ms[i]);
    return trip->count < LEAST_SAMPLES || least_ms < LOCAL_MS ? 0 : least_ms;
}
