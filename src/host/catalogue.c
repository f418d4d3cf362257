#include "host/catalogue.h"

#include "host/log.h"
#include "store/atomic.h"
#include "store/folders.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MADE_NAME_MAX = 40 };

const char *const listing_kind_names[LISTING_KIND_COUNT] = {"total", "campaign", "b-side",
                                                            "extra", "daily",    "member"};

Listing listing_of(ListingKind kind, uint64_t identity, Text name, Text title)
{
    Listing listing = {.kind = kind, .identity = identity};
    char untrimmed[LISTING_TEXT_SIZE];
    save_copy_plainly(name, '_', listing.name, sizeof listing.name);
    save_copy_plainly(title, ' ', untrimmed, sizeof untrimmed);
    save_copy_plainly(text_trim(text_of(untrimmed)), ' ', listing.title, sizeof listing.title);
    return listing;
}

bool listing_is_same_level(const Listing *a, const Listing *b)
{
    return a->kind == b->kind && strcmp(a->name, b->name) == 0;
}

void listing_name_from(const char *title, char name[LISTING_TEXT_SIZE])
{
    text_copy_as_name(name, MADE_NAME_MAX + 1, text_of(title));
    if (!name[0])
        snprintf(name, LISTING_TEXT_SIZE, "level");
}

bool catalogue_insert(Catalogue *catalogue, int at, Listing listing)
{
    return ARRAY_INSERT(catalogue->listings, catalogue->count, catalogue->capacity, at, listing);
}

bool catalogue_add(Catalogue *catalogue, Listing listing)
{
    return catalogue_insert(catalogue, catalogue->count, listing);
}

void catalogue_remove(Catalogue *catalogue, int at)
{
    memmove(catalogue->listings + at, catalogue->listings + at + 1,
            (size_t)(--catalogue->count - at) * sizeof(Listing));
}

void catalogue_keep(Catalogue *catalogue, ListingTest *test, const void *context)
{
    int kept = 0;
    for (int i = 0; i < catalogue->count; i++)
        if (test(&catalogue->listings[i], context))
            catalogue->listings[kept++] = catalogue->listings[i];
    catalogue->count = kept;
}

static Listing *find(const Catalogue *catalogue, ListingTest *matches, const void *wanted)
{
    for (int earlier = 0; earlier <= 1; earlier++)
        for (int i = 0; i < catalogue->count; i++)
            if (catalogue->listings[i].is_earlier == earlier &&
                matches(&catalogue->listings[i], wanted))
                return &catalogue->listings[i];
    return NULL;
}

static bool has_identity(const Listing *listing, const void *identity)
{
    return listing->identity == *(const uint64_t *)identity;
}

static bool has_name(const Listing *listing, const void *name)
{
    return text_is(*(const Text *)name, listing->name);
}

static bool is_day(const Listing *listing, const void *nothing)
{
    (void)nothing;
    return listing->kind == LISTING_DAY;
}

Listing *catalogue_with_identity(const Catalogue *catalogue, uint64_t identity)
{
    return find(catalogue, has_identity, &identity);
}

Listing *catalogue_with_name(const Catalogue *catalogue, Text name)
{
    return find(catalogue, has_name, &name);
}

static Listing *only_one_titled(const Catalogue *catalogue, Text title, Reply *reply)
{
    Listing *found = NULL;
    for (int i = 0; i < catalogue->count; i++) {
        Listing *listing = &catalogue->listings[i];
        if (listing->is_earlier || !text_is(title, listing->title))
            continue;
        if (found) {
            reply_no(reply, "Several levels have that title. Give a name, such as %s or %s.",
                     found->name, listing->name);
            return NULL;
        }
        found = listing;
    }
    return found;
}

Listing *catalogue_find(const Catalogue *catalogue, Text typed, Reply *reply)
{
    Listing *named = catalogue_with_name(catalogue, typed);
    if (named)
        return named;
    if (text_is(typed, listing_kind_names[LISTING_DAY])) {
        reply_no(reply, "Nobody here has played a day's level yet.");
        return find(catalogue, is_day, NULL);
    }
    reply_no(reply,
             "No level is called \"%.*s\". The tables of levels and scores have their names.",
             QUOTED(typed));
    Text rest = typed;
    uint64_t identity = 0;
    if (text_take_hash(&rest, &identity) && rest.size == 0)
        return catalogue_with_identity(catalogue, identity);
    return only_one_titled(catalogue, typed, reply);
}

static bool read_listing(void *catalogue, SaveLine line)
{
    int kind = text_index_in(line.key, listing_kind_names, LISTING_KIND_COUNT);
    uint64_t identity = 0;
    Text name, *rest = &line.value;
    int earlier = 0, author = 0, minute = 0, tenths = 0, hidden = 0;
    if (kind < 0 || !text_take_hash(rest, &identity) || !text_take_word(rest, " ", &name) ||
        !save_take_number(rest, "earlier", &earlier))
        return false;
    if (kind == LISTING_MEMBER &&
        (!save_take_number(rest, "author", &author) || !save_take_number(rest, "minute", &minute) ||
         !save_take_number(rest, "tenths", &tenths) || !save_take_number(rest, "hidden", &hidden)))
        return false;
    Listing listing = listing_of((ListingKind)kind, identity, name, text_trim(*rest));
    listing.is_earlier = earlier;
    listing.author = author;
    listing.minute = minute;
    listing.difficulty_tenths = tenths;
    listing.is_hidden = hidden;
    return catalogue_add(catalogue, listing);
}

const SaveFormat catalogue_format = {.kind = "catalogue", .read = read_listing};

static void write_catalogue(FILE *out, const void *context)
{
    const Catalogue *catalogue = context;
    save_write_start(&catalogue_format, out);
    for (int i = 0; i < catalogue->count; i++) {
        const Listing *listing = &catalogue->listings[i];
        fprintf(out, "%s: %016" PRIx64 " %s earlier=%d", listing_kind_names[listing->kind],
                listing->identity, listing->name, listing->is_earlier);
        if (listing->kind == LISTING_MEMBER)
            fprintf(out, " author=%d minute=%d tenths=%d hidden=%d", listing->author,
                    listing->minute, listing->difficulty_tenths, listing->is_hidden);
        fprintf(out, " %s\n", listing->title);
    }
    save_write_end(out);
}

bool catalogue_load(const char *folder, Catalogue *catalogue)
{
    char path[PATH_SIZE];
    path_print(path, "%s/catalogue", folder);
    *catalogue = (Catalogue){0};
    return host_load_logged(folder, &catalogue_format, path, catalogue);
}

bool catalogue_save(const char *folder, const Catalogue *catalogue)
{
    char path[PATH_SIZE];
    path_print(path, "%s/catalogue", folder);
    return atomic_write_locked(path, write_catalogue, catalogue) ||
           host_log_errno(folder, "save the catalogue");
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->listings);
    *catalogue = (Catalogue){0};
}
