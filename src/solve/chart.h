// A coarse map of how the player gets about: a graph whose places are a cell and a pose, and whose
// links are one beat of running, riding or flying. It knows gravity but not enemies or timing,
// and passes through doors and cracked blocks. It only guides, so it may be wrong either way.
#ifndef SOLVE_CHART_H
#define SOLVE_CHART_H

#include "core/world.h"
#include "solve/arc.h"
#include "solve/survey.h"

typedef enum {
    POSE_STANDING,
    POSE_RIDING,    // anywhere that a lift's deck ever comes
    POSE_TEETERING, // just past a ledge, still able to jump
    POSE_STRAINING, // further past than is likely to work
    POSE_FLYING,    // plus the beat of the arc
} Pose;

// A cell's places are consecutive, in order of pose.
typedef int32_t Place;
enum { NOWHERE = 0 };

typedef struct {
    Place from;
    int32_t next; // of the links into the same place; 0 ends the list
    int32_t ticks;
} Link;

typedef struct {
    LIST_OF(Place) list;
    int done;
} PlaceQueue;

typedef struct {
    const Survey *survey;
    const Level *level;
    bool has_lifts, has_gates;
    Arc arc;
    int pose_count;
    int sky_rows;
    uint8_t fabric[TILE_COUNT]; // what each tile is to the chart

    Place *first_places; // by cell, from the top of the sky
    Spots cells;         // by place / pose_count
    int32_t *last_links; // by place: into it, or 0
    int place_count, place_capacity;
    LIST_OF(Link) links;
    // Places whose links out are still to be drawn. Long falls come last: in a tall level there are
    // so many that they could use up the memory.
    PlaceQueue pending, falls;
} Chart;

// How a body fits the chart.
typedef struct {
    int left, right; // the columns that it overlaps
    int row;
    int pose;
} Fix;

void chart_begin(Chart *chart, const Survey *survey);

// Charts everything that follows from the places added so far, up to a limit on memory.
bool chart_work(Chart *chart);
void chart_free(Chart *chart);

Fix chart_fix(const Chart *chart, const Body *body);

// The place, if it has been charted; else NOWHERE.
Place chart_find(const Chart *chart, int x, int y, int pose);

// Adds a place that play has shown to be `ticks` on from another, which may be NOWHERE.
Place chart_add(Chart *chart, int x, int y, int pose, Place from, int ticks);

// A search has failed to land here, so flights that end nearby cost more from now on.
void chart_doubt(Chart *chart, Place landing);

static inline int chart_pose(const Chart *chart, Place place)
{
    return place % chart->pose_count;
}

static inline Spot chart_spot(const Chart *chart, Place place)
{
    return chart->cells.items[place / chart->pose_count];
}

#endif
