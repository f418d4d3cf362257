// The sprites of tiles, enemies and things. Blocks and slopes are the theme's: see ground.h.
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "core/tile.h"
#include "view/brush.h"

#define ENEMY_PAINTS .paint = PAINT_ENEMY_LIMBS, .accents = {PAINT_ENEMY}

// Other states of tiles.
typedef enum {
    ART_LAVA_DEPTHS,
    ART_TAR_DEPTHS,
    ART_WATER_DEPTHS,
    ART_THROWN_SWITCH,
    ART_HANGING_SPIKES,
    ART_LEFT_WALL_SPIKES,
    ART_RIGHT_WALL_SPIKES,
    ART_DRIP_SOURCE,
    ART_CLOSED_PORTAL,
    ART_RAISED_FLAG,
    ART_GIVING_WAY, // frames in order, over CRUMBLE_TICKS
    ART_GROWING_BACK,
    ART_TOP_FINISH,
    ART_FINISH,
    ART_COUNT,
} ArtName;

const Sprite *art_of_tile(Tile tile);
const Sprite *art_named(ArtName name);

#endif
