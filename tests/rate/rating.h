// A whole rating in one call, for tests, tools and benchmarks.
#ifndef RATE_RATING_H
#define RATE_RATING_H

#include "rate/rate.h"

// Not `is_rated` when memory runs out.
static inline Rating rate_level(const Level *level, RateOptions options)
{
    Rater *rater = rater_new(level, options);
    while (rater && !rater_advance(rater, INT32_MAX))
        continue;
    Rating rating = rater ? *rater_rating(rater) : (Rating){0};
    rater_free(rater);
    return rating;
}

#endif
