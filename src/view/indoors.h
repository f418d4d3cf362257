// Which air is enclosed: caves, tunnels and rooms, but not the air under a platform or a tree.
//
// A tile's answer depends on the level alone. It is worked out only near the view and with a
// bounded search, so it costs no more on a bigger level.
#ifndef VIEW_INDOORS_H
#define VIEW_INDOORS_H

#include "core/level.h"

enum {
    INDOORS_MARGIN_TILES = 10,
    // The largest window, with margins.
    INDOORS_MAX_COLUMNS = 256 + 2 * INDOORS_MARGIN_TILES,
    INDOORS_MAX_ROWS = 152 + 2 * INDOORS_MARGIN_TILES,
};

// What is known of one level. With `is_known` false, nothing.
typedef struct {
    bool is_known;
    Area known;
    uint8_t verdicts[INDOORS_MAX_COLUMNS * INDOORS_MAX_ROWS];
} Indoors;

// Makes sure that these tiles are known. Mostly they already are.
void indoors_survey(Indoors *indoors, const Level *level, Area tiles);

// False for ground, and for what has not been surveyed.
bool indoors_at(const Indoors *indoors, int x, int y);

// The first tile of a row from `x` to `last` that is indoors, or `last` + 1.
int indoors_next(const Indoors *indoors, int x, int last, int y);

#endif
