// What each board is the board of: the file DIR/catalogue.
//
//     tildehop-catalogue: 1
//     campaign: IDENTITY hello-world earlier=0 Hello, World
//     member: IDENTITY sprint earlier=0 author=17 minute=29981234 tenths=35 hidden=0 Sprint
//     end
//
// A level that changes gets a new identity, and so a new board. The old listing stays, marked as
// earlier, under the same name.
#ifndef HOST_CATALOGUE_H
#define HOST_CATALOGUE_H

#include "host/reply.h"
#include "store/save_file.h"

typedef enum {
    LISTING_TOTAL, // the sum of best times over the campaign
    LISTING_CAMPAIGN,
    LISTING_B_SIDE, // built in, but no part of the total
    LISTING_EXTRA,  // from DIR/levels
    LISTING_DAY,
    LISTING_MEMBER,
    LISTING_KIND_COUNT
} ListingKind;
extern const char *const listing_kind_names[LISTING_KIND_COUNT];

static inline bool listing_is_installed(ListingKind kind)
{
    return kind <= LISTING_EXTRA;
}

enum { LISTING_TEXT_SIZE = 104 };

typedef struct {
    uint64_t identity;
    ListingKind kind;
    bool is_earlier;
    char name[LISTING_TEXT_SIZE]; // one word, for commands
    char title[LISTING_TEXT_SIZE];

    // Of a level that is installed now. These are not saved.
    int stage_number;           // in the session's campaign, from 1
    uint64_t released_identity; // as its pack says that it once was

    // Of a member's level.
    int author;            // a Member's number
    int minute;            // of its first publication, since 1970
    int difficulty_tenths; // 0 if it could not be rated
    bool is_hidden;
} Listing;

// A zeroed Catalogue is empty. Days, and the earlier listings of a name, stand newest first.
typedef struct {
    Listing *listings;
    int count, capacity;
} Catalogue;

extern const SaveFormat catalogue_format;

// Name and title are cut to fit, and made fit for a line of a file.
Listing listing_of(ListingKind kind, uint64_t identity, Text name, Text title);

// Whether it is the latest version of a member's level.
static inline bool listing_is_published(const Listing *listing)
{
    return listing->kind == LISTING_MEMBER && !listing->is_earlier;
}

// Whether they are versions of one level.
bool listing_is_same_level(const Listing *a, const Listing *b);

// Lower-case ASCII words from a title, joined by '-'; "level" if it has none.
void listing_name_from(const char *title, char name[LISTING_TEXT_SIZE]);

// False when memory runs out.
bool catalogue_insert(Catalogue *catalogue, int at, Listing listing);
bool catalogue_add(Catalogue *catalogue, Listing listing);

void catalogue_remove(Catalogue *catalogue, int at);

// Drops every listing that fails the test.
typedef bool ListingTest(const Listing *listing, const void *context);
void catalogue_keep(Catalogue *catalogue, ListingTest *test, const void *context);

// Each prefers a current listing, and is NULL if there is none.
Listing *catalogue_with_identity(const Catalogue *catalogue, uint64_t identity);
Listing *catalogue_with_name(const Catalogue *catalogue, Text name);

// By what a person typed: a name, an identity, a title that only one level has, or "daily". If
// there is none, the reply says why.
Listing *catalogue_find(const Catalogue *catalogue, Text typed, Reply *reply);

// `folder` is the host's. Each logs why if it returns false. Always call catalogue_free. A write
// needs the host's lock, held since before the load.
bool catalogue_load(const char *folder, Catalogue *catalogue);
bool catalogue_save(const char *folder, const Catalogue *catalogue);
void catalogue_free(Catalogue *catalogue);

#endif
