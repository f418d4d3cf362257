// The link's round trip, steadied for drawing ahead. A busy machine or a queue only ever adds to
// a sample, so the least of the last few is taken.
#ifndef TERM_ROUND_TRIP_H
#define TERM_ROUND_TRIP_H

enum { ROUND_TRIP_SAMPLES = 8 };

// A zeroed RoundTrip has measured nothing.
typedef struct {
    int samples_ms[ROUND_TRIP_SAMPLES];
    int count, next;
} RoundTrip;

void round_trip_add(RoundTrip *trip, int sample_ms);

// 0 before the first few samples, and for one that a local terminal could take.
int round_trip_ms(const RoundTrip *trip);

#endif
