// Where a level's enemies start, filed by neighbourhood so that finding the near ones does not
// depend on how many there are elsewhere.
#ifndef CORE_POSTS_H
#define CORE_POSTS_H

#include "core/level.h"

enum { POST_BUCKET_TILES = 8 };

typedef struct Posts {
    int count;
    Spot *spots;        // by bucket, row by row, so a row of buckets is one stretch
    int *bucket_starts; // one more than there are buckets
    int buckets_across;
} Posts;

Posts *posts_build(const Level *level);
void posts_free(Posts *posts);

// The index in `spots` of the first post of the bucket that holds this tile, or of a later one.
static inline int posts_bucket_start(const Posts *posts, int x, int y, int buckets_later)
{
    int bucket = y / POST_BUCKET_TILES * posts->buckets_across + x / POST_BUCKET_TILES;
    return posts->bucket_starts[bucket + buckets_later];
}

#endif
