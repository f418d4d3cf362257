// A piece of a level, and the variants that its header allows. levels/pieces/README.md is the
// reference.
#ifndef GENERATE_PIECE_H
#define GENERATE_PIECE_H

#include "core/box.h"
#include "format/text.h"
#include "generate/random.h"

enum { PIECE_MAX_WIDTH = 72, PIECE_MAX_HEIGHT = 20, PIECE_MAX_SWAPS = 2, PIECE_HEATS = 3 };

typedef enum {
    PIECE_PLAIN,
    PIECE_FORK, // it has a safe line, and a faster, harder one
    PIECE_REST,
    PIECE_UP, // a pattern that fills a shaft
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
} Piece;

// One variant as tile characters, with neither start nor portal. It is entered on the left.
typedef struct {
    char cells[PIECE_MAX_HEIGHT][PIECE_MAX_WIDTH];
    int width, height;
    int entry_row, exit_row; // in which she stands
    bool has_roof;
} Drawing;

// False if the text is no piece.
bool piece_read(Piece *piece, const char *name, Text text);

int piece_variant_count(const Piece *piece);

// `stretch` widens the columns whose width does not matter; NULL leaves them as they are.
void piece_draw(const Piece *piece, int variant, Random *stretch, Drawing *drawing);

// Left for right, with the entry and the exit.
void drawing_mirror(Drawing *drawing);

bool drawing_has(const Drawing *drawing, Text characters);
void drawing_replace(Drawing *drawing, char old, char with);

// Whether the piece's own roof is over this column.
static inline bool drawing_is_roofed(const Drawing *drawing, int x)
{
    return drawing->has_roof && drawing->cells[0][x] == '#';
}

#endif
