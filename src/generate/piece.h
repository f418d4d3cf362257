// A piece of a level, and the variants that its header allows. levels/pieces/README.md is the
// reference.
#ifndef GENERATE_PIECE_H
#define GENERATE_PIECE_H

#include "core/box.h"
#include "format/text.h"

enum { PIECE_MAX_WIDTH = 72, PIECE_MAX_HEIGHT = 20, PIECE_MAX_SWAPS = 2, PIECE_TIERS = 3 };

// Seeded choices that are the same on every machine.
typedef struct {
    uint64_t seed, draws;
} Random;

// From 0 to count - 1.
static inline int random_below(Random *random, int count)
{
    return (int)(hash_mix(random->seed, ++random->draws) % (uint64_t)count);
}

typedef enum {
    PIECE_PLAIN,
    PIECE_FORK, // it has a safe line, and a faster, harder one
    PIECE_REST, // safe ground with a checkpoint and a sign
    PIECE_UP,   // a pattern that fills a shaft
    PIECE_DOWN,
    PIECE_KIND_COUNT,
} PieceKind;

// It borrows its text.
typedef struct {
    const char *name;
    Text text;
    PieceKind kind;
    bool mirrors, has_roof;
    Text needs, ruler;
    char swaps[PIECE_MAX_SWAPS][8]; // a tile, then those that may take its place
    Text rows[PIECE_MAX_HEIGHT];
    int height;
    int family;       // shared by pieces that play alike; 0 for none
    bool is_reserved; // for another level
} Piece;

// One variant as tile characters, with neither start nor portal. It is entered on the left.
typedef struct {
    char cells[PIECE_MAX_HEIGHT][PIECE_MAX_WIDTH];
    int width, height;
    int entry_row, exit_row; // in which the player stands
    bool has_roof;
} Drawing;

// False if the text is no piece.
bool piece_read(Piece *piece, const char *name, Text text);

int piece_variant_count(const Piece *piece);

// `stretch` widens the columns whose width does not matter; NULL leaves them as they are.
void piece_draw(const Piece *piece, int variant, Random *stretch, Drawing *drawing);

// Swaps left and right, and so the entry and the exit.
void drawing_mirror(Drawing *drawing);

bool drawing_has(const Drawing *drawing, Text characters);
void drawing_replace(Drawing *drawing, char old, char with);

// Whether the piece's own roof is over this column.
static inline bool drawing_is_roofed(const Drawing *drawing, int x)
{
    return drawing->has_roof && drawing->cells[0][x] == '#';
}

// ---- piece_set.c: the built-in pieces and mechanics, with what `make pieces` measured

enum { MAX_MECHANICS = 32 };

typedef uint32_t Mechanics; // a bit for each

// A row of mechanics.table. The themes, adjectives and nouns are lists of words.
typedef struct {
    Text tiles, outdoor_themes, indoor_themes, adjectives, nouns, sign;
} Mechanic;

// A variant of a piece, which is known to have a fair route.
typedef struct {
    const Piece *piece;
    int number;
    Mechanics mechanics;
    int width, rise;
    bool has_big_coin, has_pipe;
    int risk;     // a thousand times its Rating.danger
    int ticks;    // of its fair route
    int is_blind; // as a section of its own
} Variant;

#define POWER_UP_TILES "*&" // that last to the end of a level

typedef struct {
    Piece *pieces;
    int piece_count;
    ARRAY(Variant) variants;
    Mechanic mechanics[MAX_MECHANICS];
    int mechanic_count;
    Mechanics power_ups; // those of POWER_UP_TILES
    const char *stale;   // a piece that is unreadable or has changed since it was measured, or NULL
} PieceSet;

// False when memory runs out. Always call piece_set_free.
bool piece_set_load(PieceSet *set);
void piece_set_free(PieceSet *set);

// What follows the piece's name and the hash of its text in measured.table. False if it has no such
// line.
bool piece_set_measurements(const Piece *piece, Text *measurements);

#endif
