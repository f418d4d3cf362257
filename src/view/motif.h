// The drawings that backdrops are dotted with.
#ifndef VIEW_MOTIF_H
#define VIEW_MOTIF_H

#include "view/sheet.h"

typedef enum {
    MOTIF_NONE,
    MOTIF_STAR,
    MOTIF_CLOUD,
    MOTIF_STREAK,
    MOTIF_SUN,
    MOTIF_EARTH,
    MOTIF_MOON,
    MOTIF_BIRDS,
    MOTIF_AURORA,
    MOTIF_CHAIN,
    MOTIF_TREES,
    MOTIF_PINES,
    MOTIF_CRYSTALS,
    MOTIF_WORKS,
    MOTIF_CRAGS,
    MOTIF_OUTPOST,
    MOTIF_VILLAGE,
    MOTIF_PALMS,
    MOTIF_MUSHROOMS,
    MOTIF_EARTHWORK,
    MOTIF_ROCK_FACE,
    MOTIF_FROST,
    MOTIF_PANELS,
    MOTIF_MASONRY,
    MOTIF_COUNT,
} Motif;

const Sheet *motif_sheet(Motif motif, int scale);

#endif
