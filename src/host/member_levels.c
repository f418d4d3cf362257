#include "host/member_levels.h"

#include "host/likes.h"
#include "host/ranking.h"

#include <stdlib.h>

const char *const level_order_names[LEVEL_ORDER_COUNT] = {"new", "liked", "difficulty"};

static bool add(MemberLevels *levels, const Host *host, const Listings *listings,
                const Listing *listing)
{
    MemberLevel *grown =
        array_reserve(levels->levels, &levels->capacity, levels->count + 1, sizeof *grown);
    if (!grown)
        return false;
    levels->levels = grown;
    MemberLevel *level = &grown[levels->count];
    *level = (MemberLevel){.listing = *listing, .serial = levels->count};
    levels->count++;
    snprintf(level->author, sizeof level->author, "%s", listings_author(listings, listing));
    level->likes = likes_count(host, &listings->roster, listing, &level->is_liked);
    Board board;
    ranking_load_board(host, &listings->roster, listing->identity, &board);
    level->clears = board.count;
    level->record_ticks = board.count > 0 ? board.entries[0].ticks : 0;
    board_free(&board);
    return true;
}

bool member_levels_load(const Host *host, MemberLevels *levels)
{
    *levels = (MemberLevels){0};
    Listings listings;
    bool whole = listings_load(host, &listings);
    for (int i = 0; i < listings.catalogue.count; i++) {
        const Listing *listing = &listings.catalogue.listings[i];
        if (listing->kind == LISTING_MEMBER && !listing->is_earlier)
            whole &= add(levels, host, &listings, listing);
    }
    listings_free(&listings);
    return whole;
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
