#include "host/listings.h"

#include <string.h>

// A level whose file was renamed or renumbered is known again by its title.
static void follow_renaming(Listing *earlier, const Catalogue *installed)
{
    if (catalogue_with_name(installed, text_of(earlier->name)))
        return;
    for (int i = 0; i < installed->count; i++) {
        if (strcmp(installed->listings[i].title, earlier->title) == 0) {
            earlier->kind = installed->listings[i].kind;
            memcpy(earlier->name, installed->listings[i].name, sizeof earlier->name);
            return;
        }
    }
}

static bool is_not_replaced(const Listing *listing, const void *installed)
{
    return !listing_is_installed(listing->kind) ||
           !catalogue_with_identity(installed, listing->identity);
}

bool listings_merge(Catalogue *catalogue, const Catalogue *installed)
{
    catalogue_keep(catalogue, is_not_replaced, installed);
    for (int i = 0; i < catalogue->count; i++) {
        if (listing_is_installed(catalogue->listings[i].kind)) {
            catalogue->listings[i].is_earlier = true;
            follow_renaming(&catalogue->listings[i], installed);
        }
    }
    if (installed->count == 0)
        return true;
    Listing *all = array_reserve(catalogue->listings, &catalogue->capacity,
                                 catalogue->count + installed->count, sizeof *all);
    if (!all)
        return false;
    memmove(all + installed->count, all, (size_t)catalogue->count * sizeof *all);
    memcpy(all, installed->listings, (size_t)installed->count * sizeof *all);
    catalogue->listings = all;
    catalogue->count += installed->count;
    return true;
}

typedef struct {
    const char *folder;
    const Roster *roster;
} HostFiles;

// A member's earlier version stays listed only if it has a board, so that needs no look.
static bool is_shown(const Listing *listing, const void *context)
{
    const HostFiles *files = context;
    if (listing->kind == LISTING_MEMBER) {
        const Member *author = roster_with_number(files->roster, listing->author);
        return author && !author->banned && !listing->is_hidden;
    }
    return !listing->is_earlier || board_exists(files->folder, listing->identity);
}

bool listings_load(const Host *host, Listings *listings)
{
    Catalogue *catalogue = &listings->catalogue;
    bool sound = host_load_roster(host, &listings->roster);
    sound &= catalogue_load(host->folder, catalogue);
    sound &= listings_merge(catalogue, &host->installed);
    catalogue_keep(catalogue, is_shown, &(HostFiles){host->folder, &listings->roster});
    return sound;
}

void listings_free(Listings *listings)
{
    catalogue_free(&listings->catalogue);
    roster_free(&listings->roster);
}

const char *listings_author(const Listings *listings, const Listing *listing)
{
    const Member *author = roster_with_number(&listings->roster, listing->author);
    return author ? author->name : "";
}
