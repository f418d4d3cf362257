// How a race's field is shown.
#ifndef SCREENS_LIVE_STANDINGS_H
#define SCREENS_LIVE_STANDINGS_H

#include "live/race.h"
#include "view/canvas.h"

enum { STANDINGS_WIDTH = 56 };

// "1st" to "8th".
const char *standings_ordinal(int place);

// The places, on the canvas's last row. `hero` is the session to pick out.
void standings_draw_row(Canvas *canvas, const Race *race, uint64_t hero);

// The first racer to show in so many rows, so that the hero is among them.
int standings_first_shown(const Race *race, uint64_t hero, int rows);

// A row for each racer, with times.
void standings_draw_table(Canvas *canvas, Rect area, const Race *race, uint64_t hero);

#endif
