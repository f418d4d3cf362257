#include "host/listings.h"

#include <string.h>
#include <unistd.h>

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

bool listings_merge(Catalogue *catalogue, const Catalogue *installed)
{
    Catalogue merged = {0};
    bool whole = true;
    for (int i = 0; i < installed->count; i++)
        whole &= catalogue_add(&merged, installed->listings[i]);
    for (int i = 0; i < catalogue->count; i++) {
        Listing listing = catalogue->listings[i];
        if (listing_is_installed(listing.kind)) {
            if (catalogue_with_identity(installed, listing.identity))
                continue;
            listing.is_earlier = true;
            follow_renaming(&listing, installed);
        }
        whole &= catalogue_add(&merged, listing);
    }
    catalogue_free(catalogue);
    *catalogue = merged;
    return whole;
}

static bool is_shown(const Host *host, const Roster *roster, const Listing *listing)
{
    const Member *author = roster_with_number(roster, listing->author);
    if (listing->kind == LISTING_MEMBER && (listing->is_hidden || !author || author->banned))
        return false;
    char path[PATH_SIZE];
    return !listing->is_earlier ||
           access(board_path(host->folder, listing->identity, path), F_OK) == 0;
}

bool listings_load(const Host *host, Listings *listings)
{
    Catalogue *catalogue = &listings->catalogue;
    bool sound = host_load_roster(host, &listings->roster);
    sound &= catalogue_load(host->folder, catalogue);
    sound &= listings_merge(catalogue, &host->installed);
    int kept = 0;
    for (int i = 0; i < catalogue->count; i++)
        if (is_shown(host, &listings->roster, &catalogue->listings[i]))
            catalogue->listings[kept++] = catalogue->listings[i];
    catalogue->count = kept;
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

int listings_stage(const Listings *listings, const Listing *listing, const Campaign *campaign)
{
    int stage = (int)(listing - listings->catalogue.listings) - 1; // the total stands first
    return stage >= 0 && stage < campaign->stage_count ? stage : -1;
}
