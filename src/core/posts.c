#include "core/posts.h"

#include <stdlib.h>

static int buckets_for(int tiles)
{
    return (tiles + POST_BUCKET_TILES - 1) / POST_BUCKET_TILES;
}

static void file_bucket(Posts *posts, const Level *level, int left, int top)
{
    for (int y = top; y < min_int(top + POST_BUCKET_TILES, level->height); y++)
        for (int x = left; x < min_int(left + POST_BUCKET_TILES, level->width); x++)
            if (tile_is(level_tile(level, x, y), TRAIT_ENEMY))
                posts->spots[posts->count++] = (Spot){x, y};
}

Posts *posts_build(const Level *level)
{
    int enemies = level_count(level, TRAIT_ENEMY);
    Posts *posts = calloc(1, sizeof *posts);
    if (!posts || enemies == 0)
        return posts;

    posts->buckets_across = buckets_for(level->width);
    int buckets = posts->buckets_across * buckets_for(level->height);
    posts->spots = calloc((size_t)enemies, sizeof *posts->spots);
    posts->bucket_starts = calloc((size_t)buckets + 1, sizeof *posts->bucket_starts);
    if (!posts->spots || !posts->bucket_starts) {
        posts_free(posts);
        return NULL;
    }
    for (int bucket = 0; bucket < buckets; bucket++) {
        file_bucket(posts, level, bucket % posts->buckets_across * POST_BUCKET_TILES,
                    bucket / posts->buckets_across * POST_BUCKET_TILES);
        posts->bucket_starts[bucket + 1] = posts->count;
    }
    return posts;
}

void posts_free(Posts *posts)
{
    if (!posts)
        return;
    free(posts->spots);
    free(posts->bucket_starts);
    free(posts);
}
