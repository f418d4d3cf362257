// The pieces and mechanics that are built in, with what `make pieces` measured of each variant.
#ifndef GENERATE_PIECE_SET_H
#define GENERATE_PIECE_SET_H

#include "generate/piece.h"

enum { MAX_MECHANICS = 32 };

typedef uint32_t Mechanics; // a bit for each

// Each field but the first and the last is a list of words.
typedef struct {
    Text tiles, themes, adjectives, nouns, sign;
} Mechanic;

// One that is known to be fair.
typedef struct {
    const Piece *piece;
    int number;
    Mechanics mechanics;
    int width, rise;
    bool has_prize, has_pipe;
    int risk;  // a thousand times its strain, as rate.h has it
    int ticks; // of its fair route
} Variant;

typedef struct {
    Piece *pieces;
    int piece_count;
    Variant *variants;
    int variant_count, variant_capacity;
    Mechanic mechanics[MAX_MECHANICS];
    int mechanic_count;
    const char *stale; // a piece that is unreadable or has changed since it was measured, or NULL
} PieceSet;

// False when memory runs out. Always call piece_set_free.
bool piece_set_load(PieceSet *set);
void piece_set_free(PieceSet *set);

// What follows the piece's name and the hash of its text in measured.table. False if it has no such
// line.
bool piece_set_measurements(const Piece *piece, Text *measurements);

#endif
