#include "host/days.h"

#include "host/kept_level.h"

#include <string.h>

// Where the day is, or would go: days stand newest first.
static int find_day(const Catalogue *catalogue, const char *date, bool *is_listed)
{
    int at = 0;
    while (at < catalogue->count && (catalogue->listings[at].kind != LISTING_DAY ||
                                     strcmp(catalogue->listings[at].name, date) > 0))
        at++;
    *is_listed = at < catalogue->count && strcmp(catalogue->listings[at].name, date) == 0;
    return at;
}

bool host_load_day(const Host *host, const char *date, Level *level)
{
    *level = (Level){0};
    Catalogue catalogue;
    catalogue_load(host->folder, &catalogue);
    bool is_listed = false;
    int at = find_day(&catalogue, date, &is_listed);
    bool loaded =
        is_listed && kept_level_load(host->folder, catalogue.listings[at].identity, level);
    if (!loaded)
        level_free(level);
    catalogue_free(&catalogue);
    return loaded;
}

// A day whose file was lost is made again, and any board of the lost one is kept.
static void list_day(const Host *host, const char *date, const Level *level)
{
    Listing listing = listing_of(LISTING_DAY, level_identity(level), text_of(date),
                                 text_of(level->title ? level->title : date));
    Catalogue catalogue;
    if (catalogue_load(host->folder, &catalogue) && kept_level_save(host->folder, level)) {
        bool is_listed = false;
        int at = find_day(&catalogue, date, &is_listed);
        if (is_listed && catalogue.listings[at].identity == listing.identity)
            catalogue_remove(&catalogue, at);
        else if (is_listed)
            catalogue.listings[at].is_earlier = true;
        if (catalogue_insert(&catalogue, at, listing))
            catalogue_save(host->folder, &catalogue);
    }
    catalogue_free(&catalogue);
}

void host_keep_day(const Host *host, const char *date, Level *level)
{
    int lock = host_lock(host);
    Level first;
    if (host_load_day(host, date, &first)) {
        level_free(level);
        *level = first;
    } else if (lock >= 0) {
        list_day(host, date, level);
    }
    folder_unlock(lock);
}
