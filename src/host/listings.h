// The catalogue as a session sees it: with its own installed levels, and without what is hidden.
#ifndef HOST_LISTINGS_H
#define HOST_LISTINGS_H

#include "host/host.h"

typedef struct {
    Catalogue catalogue;
    Roster roster; // for the names of authors and of those on boards
} Listings;

// What cannot be read is logged and left out, and then it returns false. Always call listings_free.
bool listings_load(const Host *host, Listings *listings);
void listings_free(Listings *listings);

// Puts the installed levels first, and marks as earlier those that are installed no longer.
// False when memory runs out.
bool listings_merge(Catalogue *catalogue, const Catalogue *installed);

// "" for a level that no member made.
const char *listings_author(const Listings *listings, const Listing *listing);

#endif
