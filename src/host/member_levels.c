#include "host/member_levels.h"

#include "host/likes.h"
#include "host/ranking.h"

#include <stdlib.h>

const char *const level_order_names[LEVEL_ORDER_COUNT] = {"new", "liked", "difficulty"};

static void describe(MemberLevel *level, const Host *host, const Listings *listings,
                     const Listing *listing)
{
    level->listing = *listing;
    snprintf(level->author, sizeof level->author, "%s", listings_author(listings, listing));
    level->likes = likes_count(host, &listings->roster, listing, &level->is_liked);
    Board board;
    ranking_load_board(host, &listings->roster, listing->identity, &board);
    level->clears = board.count;
    level->record_ticks = board.count > 0 ? board.entries[0].ticks : 0;
    board_free(&board);
}

static bool is_published(const Listing *listing, const void *nothing)
{
    (void)nothing;
    return listing_is_published(listing);
}

bool member_levels_load(const Host *host, MemberLevels *levels)
{
    Listings listings;
    const bool whole = listings_load(host, &listings);
    catalogue_keep(&listings.catalogue, is_published, NULL);
    MemberLevel *all = calloc((size_t)listings.catalogue.count + 1, sizeof *all);
    *levels = (MemberLevels){all, all ? listings.catalogue.count : 0};
    for (int i = 0; all && i < levels->count; i++) {
        all[i].serial = i;
        describe(&all[i], host, &listings, &listings.catalogue.listings[i]);
    }
    listings_free(&listings);
    return whole && all;
}

bool member_level_refresh(const Host *host, MemberLevel *level)
{
    Listings listings;
    listings_load(host, &listings);
    catalogue_keep(&listings.catalogue, is_published, NULL);
    const Listing *listing = catalogue_with_name(&listings.catalogue, text_of(level->listing.name));
    if (listing)
        describe(level, host, &listings, listing);
    listings_free(&listings);
    return listing != NULL;
}

static int compare_new(const void *a, const void *b)
{
    return ((const MemberLevel *)b)->serial - ((const MemberLevel *)a)->serial;
}

static int compare_liked(const void *a, const void *b)
{
    int more = ((const MemberLevel *)b)->likes - ((const MemberLevel *)a)->likes;
    return more ? more : compare_new(a, b);
}

static int hardness(const MemberLevel *level)
{
    return level->listing.difficulty_tenths ? level->listing.difficulty_tenths : INT32_MAX;
}

static int compare_difficulty(const void *a, const void *b)
{
    int harder = hardness(a) - hardness(b);
    return harder ? harder : compare_new(a, b);
}

void member_levels_sort(MemberLevels *levels, LevelOrder order)
{
    static int (*const compare[LEVEL_ORDER_COUNT])(const void *, const void *) = {
        compare_new, compare_liked, compare_difficulty};
    if (levels->count > 0)
        qsort(levels->levels, (size_t)levels->count, sizeof(MemberLevel), compare[order]);
}

void member_levels_free(MemberLevels *levels)
{
    free(levels->levels);
    *levels = (MemberLevels){0};
}

DifficultyText difficulty_text(int tenths)
{
    DifficultyText text = {"?"};
    if (tenths > 0)
        snprintf(text.text, sizeof text.text, "%d.%d", tenths / 10, tenths % 10);
    return text;
}
