// How much a picture may cost to send. Each step sends fewer bytes than the one before.
#ifndef VIEW_DETAIL_H
#define VIEW_DETAIL_H

typedef enum {
    DETAIL_FULL,
    DETAIL_REDUCED, // no backdrop, and nothing moves that need not
    DETAIL_LEAN,    // the camera turns pages; no decoration, and next to no colour changes
    DETAIL_COUNT,
} Detail;

#endif
