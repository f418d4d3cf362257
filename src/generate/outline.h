// What a generated level is about, and its pieces in the order that they are played.
#ifndef GENERATE_OUTLINE_H
#define GENERATE_OUTLINE_H

#include "generate/piece_set.h"

enum { OUTLINE_MAX_PARTS = 64, OUTLINE_MAX_MECHANICS = 3, NO_SIGN = -1 };

typedef enum {
    SHAPE_RUN,   // left to right under the sky
    SHAPE_CAVE,  // the same, through rock
    SHAPE_CLIMB, // to and fro in storeys, joined by shafts
    SHAPE_DESCENT,
    SHAPE_ROOM, // a gallery for each section, with nothing between them
    SHAPE_COUNT,
} Shape;

typedef struct {
    const Piece *piece;
    int variant;
    int sign; // which of the outline's mechanics a rest explains, or NO_SIGN
} Part;

// It begins and ends with a rest. A shaft ends a storey.
typedef struct {
    Shape shape;
    const Mechanic *mechanics[OUTLINE_MAX_MECHANICS];
    int mechanic_count;
    Part parts[OUTLINE_MAX_PARTS];
    int part_count;
    double difficulty; // as expected from its pieces
} Outline;

// Chooses one that the model player should find about that difficult, from 1 to 10.
void outline_choose(const PieceSet *set, uint64_t seed, int difficulty, Outline *outline);

static inline bool part_is_shaft(const Part *part)
{
    return part->piece->kind >= PIECE_UP;
}

#endif
