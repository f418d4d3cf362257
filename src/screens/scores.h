// How medals and totals are shown.
#ifndef SCREENS_SCORES_H
#define SCREENS_SCORES_H

#include "game/tally.h"
#include "view/canvas.h"

typedef struct {
    const char *name;
    const char *badge; // differs without colour too
    Ink ink;
} MedalLook;

MedalLook medal_look(Medal medal);

// Time, coins, score and deaths, a row each, with their values from SCORES_VALUE_COLUMN.
enum { SCORES_ROWS = 4, SCORES_VALUE_COLUMN = 10 };
void scores_draw(Canvas *canvas, int x, int y, const Tally *tally);

// What a won run did to the level's best time.
typedef struct {
    char text[64];
} Remark;
Remark scores_remark(const PlayOutcome *outcome);

#endif
