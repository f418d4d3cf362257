// Which air is enclosed: caves, tunnels and rooms, but not the air under a platform or a tree.
//
// A tile's answer depends on the level alone. It is worked out only near the view and with a
// bounded search, so it costs no more on a bigger level.
#ifndef VIEW_INDOORS_H
#define VIEW_INDOORS_H

#include "core/level.h"

// The largest window, and the scenery round it.
enum { INDOORS_MAX_COLUMNS = 300, INDOORS_MAX_ROWS = 180 };

typedef struct {
    Area known;
    uint8_t verdicts[INDOORS_MAX_COLUMNS * INDOORS_MAX_ROWS];
} Indoors;

// Judges these tiles, and forgets any others.
void indoors_survey(Indoors *indoors, const Level *level, Area tiles);

// False for ground, and for what has not been surveyed.
bool indoors_at(const Indoors *indoors, int x, int y);

#endif
