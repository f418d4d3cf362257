// The ticks from each place on a chart to the nearest of some targets, in one world.
#ifndef SOLVE_FIELD_H
#define SOLVE_FIELD_H

#include "solve/chart.h"
#include "solve/heap.h"

enum { TOO_FAR = INT32_MAX / 32 };

// The ways through that a field may not take.
enum {
    LOCK_DOORS = 1 << 0,
    LOCK_WALLS = 1 << 1, // what a bomb breaks
};

// The shut gates along a way.
typedef struct {
    int doors, walls;
    bool door_is_first;
    Spot first_wall;
} Gates;

// A zeroed Field is ready for field_begin.
typedef struct {
    const Chart *chart;
    const World *world;
    unsigned locks;
    struct Bearing *bearings;
    int place_count;
    Heap open;
    Place near[2]; // the field goes only some way beyond these
    int limit_ticks;
} Field;

// Forgets all targets. `world` says which gates are shut, and must last while the field is used.
// Unless both are NOWHERE, it stops once it has spread well past one of the two places.
void field_begin(Field *field, const Chart *chart, const World *world, unsigned locks, Place near,
                 Place also_near);

// Makes a target of a place, or of every pose in a cell, that counts as `ticks` short of the end.
void field_aim_at_place(Field *field, Place place, int ticks);
void field_aim_at_cell(Field *field, int x, int y, int ticks);

bool field_work(Field *field);
void field_free(Field *field);

// TOO_FAR where it found no way.
int field_ticks(const Field *field, Place place);

// The same for the player, who may be between places.
int field_estimate(const Field *field, const World *world);

// Where the first flight on the way from a place comes down; else NOWHERE.
Place field_next_landing(const Field *field, Place place);

// Follows the way from a place that is not TOO_FAR, and returns where it ends.
Spot field_follow(const Field *field, Place place, Gates *gates);

#endif
