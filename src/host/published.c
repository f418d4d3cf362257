#include "host/published.h"

#include "host/kept_level.h"
#include "host/likes.h"
#include "host/listings.h"
#include "host/log.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool is_another_level(const Listing *listing, const void *level)
{
    return !listing_is_same_level(listing, level);
}

static void remove_files(const Host *host, const Listing *listing)
{
    kept_level_remove(host->folder, listing->identity);
    likes_remove(host->folder, listing);
}

static bool is_not_orphaned(const Listing *listing, const void *roster)
{
    return listing->kind != LISTING_MEMBER || roster_with_number(roster, listing->author);
}

static void drop_levels_of_removed(const Host *host, Listings *all)
{
    for (int i = 0; i < all->catalogue.count; i++) {
        const Listing *listing = &all->catalogue.listings[i];
        if (listing_is_published(listing) && !roster_with_number(&all->roster, listing->author))
            remove_files(host, listing);
    }
    catalogue_keep(&all->catalogue, is_not_orphaned, &all->roster);
}

// Hidden levels too. Always call listings_free.
static bool load_all(const Host *host, Listings *all, Reply *reply)
{
    bool sound = host_load_roster(host, &all->roster);
    sound &= catalogue_load(host->folder, &all->catalogue);
    return sound || reply_out_of_order(reply);
}

static Listing *find_older_version(const Catalogue *catalogue, const Listing *fresh)
{
    Listing *found = NULL;
    for (int i = 0; i < catalogue->count; i++) {
        Listing *listing = &catalogue->listings[i];
        if (!listing_is_published(listing) || listing->author != fresh->author)
            continue;
        if (fresh->title[0] && text_is(text_of(listing->title), fresh->title))
            return listing;
        if (listing->identity == fresh->identity)
            found = listing;
    }
    return found;
}

static bool has_room(const Host *host, const Listings *all, Reply *reply)
{
    int own = 0, neighbours = 0, total = 0;
    for (int i = 0; i < all->catalogue.count; i++) {
        const Listing *listing = &all->catalogue.listings[i];
        const Member *author = roster_with_number(&all->roster, listing->author);
        if (!listing_is_published(listing) || !author)
            continue;
        own += author->number == host->member.number;
        neighbours += author->address_hash && author->address_hash == host->member.address_hash;
        total++;
    }
    if (own >= PUBLISHED_PER_PLAYER)
        return reply_no(
            reply, "You have %d levels published, which is the limit. Withdraw one first.", own);
    if (neighbours >= PUBLISHED_PER_ADDRESS * max_int(host->visitor.origin.shares, 1))
        return reply_no(reply,
                        "Players from your address have %d levels published, which is the limit.",
                        neighbours);
    return total < PUBLISHED_PER_HOST ||
           reply_no(reply, "This host has %d members' levels, which is the limit.", total);
}

static bool may_add(const Host *host, const Listings *all, const Listing *fresh, Reply *reply)
{
    const Member *author = roster_with_number(&all->roster, fresh->author);
    if (!author || author->banned)
        return reply_no(reply, "You can no longer publish here.");
    const Listing *older = find_older_version(&all->catalogue, fresh);
    const Listing *twin = catalogue_with_identity(&all->catalogue, fresh->identity);
    if (twin && twin->author && !roster_with_number(&all->roster, twin->author))
        twin = NULL;
    if ((older && older->is_hidden) || (twin && twin->is_hidden))
        return reply_no(reply, "The administrator has hidden this level.");
    if (twin && !(older && listing_is_same_level(twin, older)))
        return reply_no(reply, "This level is here already, as %s.", twin->name);
    if (older)
        return reply_yes(reply, "It will be the new version of your \"%s\".", older->title);
    return has_room(host, all, reply) && reply_yes(reply, "Everyone here will be able to play it.");
}

static Listing listing_for(const Host *host, const Level *level)
{
    Listing listing = listing_of(LISTING_MEMBER, level_identity(level), text_of(""),
                                 text_of(level->title ? level->title : ""));
    // The editor gives every new level this title, which makes none a version of another.
    if (text_is(text_of(listing.title), "Untitled"))
        listing.title[0] = '\0';
    listing.author = host->member.number;
    listing.minute = (int)(time(NULL) / 60);
    return listing;
}

bool published_has_place(const Host *host, const Level *level, Reply *reply)
{
    Listings all;
    Listing fresh = listing_for(host, level);
    bool has_place = load_all(host, &all, reply) && may_add(host, &all, &fresh, reply);
    listings_free(&all);
    return has_place;
}

// catalogue_find would take it for a board's identity or a day.
static bool is_reserved(const char *name)
{
    static const char date[] = "0000-00-00";
    bool is_date = strlen(name) == strlen(date);
    for (int i = 0; is_date && date[i]; i++)
        is_date = date[i] == '-' ? name[i] == '-' : name[i] >= '0' && name[i] <= '9';
    Text rest = text_of(name);
    uint64_t identity = 0;
    return is_date || text_take_hash(&rest, &identity) ||
           strcmp(name, listing_kind_names[LISTING_DAY]) == 0;
}

// A level with no title is given one with a number, so that the next such is not taken for it.
static void choose_name(const Catalogue *catalogue, Listing *fresh)
{
    const bool has_title = fresh->title[0] != '\0';
    char stem[LISTING_TEXT_SIZE];
    listing_name_from(has_title ? fresh->title : "untitled", stem);
    int number = 0;
    do {
        number++;
        if (has_title && number == 1)
            memcpy(fresh->name, stem, sizeof stem);
        else
            snprintf(fresh->name, sizeof fresh->name, "%.80s-%d", stem, number);
    } while (catalogue_with_name(catalogue, text_of(fresh->name)) || is_reserved(fresh->name));
    if (!has_title)
        snprintf(fresh->title, sizeof fresh->title, "Untitled %d", number);
}

// The versions before it stay listed, as long as they have a board to show.
static bool add_version(const Host *host, Catalogue *catalogue, Listing *older, Listing *fresh)
{
    memcpy(fresh->name, older->name, sizeof fresh->name);
    if (!fresh->title[0])
        memcpy(fresh->title, older->title, sizeof fresh->title);
    fresh->minute = older->minute;
    const int at = (int)(older - catalogue->listings);
    for (int i = at, kept = 0; i < catalogue->count; i++) {
        Listing *listing = &catalogue->listings[i];
        if (!listing_is_same_level(listing, fresh))
            continue;
        listing->is_earlier = true;
        if (listing->identity == fresh->identity ||
            !board_exists(host->folder, listing->identity) || kept++ >= PUBLISHED_EARLIER_BOARDS)
            catalogue_remove(catalogue, i--);
    }
    return catalogue_insert(catalogue, at, *fresh);
}

// Whoever the file says made it, here it is the member's.
static bool sign(Level *level, const char *title, const char *author)
{
    free(level->title);
    free(level->author);
    level->title = strdup(title);
    level->author = strdup(author);
    return level->title && level->author;
}

static bool add(const Host *host, Listings *all, Level *level, Listing *fresh, Reply *reply)
{
    Catalogue *catalogue = &all->catalogue;
    drop_levels_of_removed(host, all);
    Listing *older = find_older_version(catalogue, fresh);
    const uint64_t replaced = older ? older->identity : fresh->identity;
    if (!older) {
        choose_name(catalogue, fresh);
        likes_remove(host->folder, fresh); // given to a withdrawn level of that name
    }
    if (!(older ? add_version(host, catalogue, older, fresh) : catalogue_add(catalogue, *fresh)) ||
        !sign(level, fresh->title, listings_author(all, fresh)) ||
        !kept_level_save(host->folder, level) || !catalogue_save(host->folder, catalogue))
        return reply_out_of_order(reply);
    if (replaced != fresh->identity)
        kept_level_remove(host->folder, replaced);
    const char *what = older ? "a new version of " : "";
    host_log(host->folder, "%s published %s%s (%s)", level->author, what, fresh->name,
             fresh->title);
    return reply_yes(reply, "Published %s\"%s\".", what, fresh->title);
}

bool published_add(const Host *host, Level *level, int difficulty_tenths, Listing *listed,
                   Reply *reply)
{
    int lock = host_lock(host);
    if (lock < 0)
        return reply_out_of_order(reply);
    *listed = listing_for(host, level);
    listed->difficulty_tenths = difficulty_tenths;
    Listings all;
    bool added = load_all(host, &all, reply) && may_add(host, &all, listed, reply) &&
                 add(host, &all, level, listed, reply);
    listings_free(&all);
    folder_unlock(lock);
    return added;
}

// Takes the lock and finds a member's level. Always call listings_free and folder_unlock.
static const Listing *begin_change(const Host *host, Text typed, int *lock, Listings *all,
                                   Reply *reply)
{
    *all = (Listings){0};
    *lock = host_lock(host);
    if (*lock < 0)
        reply_out_of_order(reply);
    if (*lock < 0 || !load_all(host, all, reply))
        return NULL;
    // A level that was installed later may have the same name.
    for (int i = 0; i < all->catalogue.count; i++)
        if (listing_is_published(&all->catalogue.listings[i]) &&
            text_is(typed, all->catalogue.listings[i].name))
            return &all->catalogue.listings[i];
    const Listing *listing = catalogue_find(&all->catalogue, typed, reply);
    if (!listing || listing_is_published(listing))
        return listing;
    reply_no(reply,
             listing->kind == LISTING_MEMBER ? "That is an earlier version. Give its name, %s."
                                             : "%s is not a member's level.",
             listing->name);
    return NULL;
}

static bool withdraw(const Host *host, Catalogue *catalogue, Listing listing, Reply *reply)
{
    if (listing.author != host->member.number)
        return reply_no(reply, "Only its author can withdraw %s.", listing.name);
    if (listing.is_hidden)
        return reply_no(reply, "The administrator has hidden this level.");
    catalogue_keep(catalogue, is_another_level, &listing);
    if (!catalogue_save(host->folder, catalogue))
        return reply_out_of_order(reply);
    remove_files(host, &listing);
    host_log(host->folder, "%s withdrew %s", host->member.name, listing.name);
    return reply_yes(reply, "Withdrew %s.", listing.name);
}

bool published_withdraw(const Host *host, Text typed, Reply *reply)
{
    int lock = -1;
    Listings all;
    const Listing *listing = begin_change(host, typed, &lock, &all, reply);
    bool done = listing && withdraw(host, &all.catalogue, *listing, reply);
    listings_free(&all);
    folder_unlock(lock);
    return done;
}

bool published_hide(const Host *host, Text typed, bool hidden, Reply *reply)
{
    int lock = -1;
    Listings all;
    const Listing *listing = begin_change(host, typed, &lock, &all, reply);
    for (int i = 0; listing && i < all.catalogue.count; i++)
        if (listing_is_same_level(&all.catalogue.listings[i], listing))
            all.catalogue.listings[i].is_hidden = hidden;
    bool done =
        listing && (catalogue_save(host->folder, &all.catalogue) || reply_out_of_order(reply));
    if (done)
        host_log(host->folder, "%s %s", hidden ? "hid" : "unhid", listing->name);
    listings_free(&all);
    folder_unlock(lock);
    return done;
}

void published_drop_removed(const Host *host)
{
    Listings all;
    Reply unwanted;
    if (load_all(host, &all, &unwanted)) {
        drop_levels_of_removed(host, &all);
        catalogue_save(host->folder, &all.catalogue);
    }
    listings_free(&all);
}
